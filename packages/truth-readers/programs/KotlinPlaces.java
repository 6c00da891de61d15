import java.util.*;
import org.jetbrains.kotlin.builtins.jvm.JavaToKotlinClassMap;
import org.jetbrains.kotlin.com.intellij.psi.*;
import org.jetbrains.kotlin.descriptors.*;
import org.jetbrains.kotlin.descriptors.impl.TypeAliasConstructorDescriptor;
import org.jetbrains.kotlin.descriptors.synthetic.SyntheticMemberDescriptor;
import org.jetbrains.kotlin.name.ClassId;
import org.jetbrains.kotlin.psi.*;
import org.jetbrains.kotlin.resolve.*;
import org.jetbrains.kotlin.resolve.calls.util.FakeCallableDescriptorForObject;
import org.jetbrains.kotlin.resolve.source.PsiSourceElement;

/** Finds where the things that the Kotlin compiler speaks of are written. */
class KotlinPlaces {
  /** By absolute path. */
  static final Map<String, Integer> numbers = new HashMap<>();

  static Integer numberOf(PsiElement element) {
    PsiFile file = element == null ? null : element.getContainingFile();
    return file == null || file.getVirtualFile() == null ? null : numbers.get(file.getVirtualFile().getPath());
  }

  /** What someone declared, behind the members that the compiler makes up for heirs, aliases and Java's interfaces. */
  static Set<DeclarationDescriptor> declared(DeclarationDescriptor given) {
    DeclarationDescriptor it = given.getOriginal();
    if (given instanceof FakeCallableDescriptorForObject) return Set.of(((FakeCallableDescriptorForObject) given).getReferencedDescriptor());
    if (it instanceof ImportedFromObjectCallableDescriptor) return declared(((ImportedFromObjectCallableDescriptor<?>) it).getCallableFromObject());
    if (it instanceof TypeAliasConstructorDescriptor) return declared(((TypeAliasConstructorDescriptor) it).getUnderlyingConstructorDescriptor());
    if (it instanceof SyntheticMemberDescriptor) return declared(((SyntheticMemberDescriptor<?>) it).getBaseDescriptorForSynthetic());
    CallableMemberDescriptor.Kind kind = it instanceof CallableMemberDescriptor ? ((CallableMemberDescriptor) it).getKind() : null;
    if (kind != CallableMemberDescriptor.Kind.FAKE_OVERRIDE && kind != CallableMemberDescriptor.Kind.DELEGATION) return Set.of(it);
    Set<DeclarationDescriptor> bases = new LinkedHashSet<>();
    for (CallableMemberDescriptor base : OverridingUtil.filterOutOverridden(new LinkedHashSet<>(((CallableMemberDescriptor) it).getOverriddenDescriptors()))) bases.addAll(declared(base));
    return bases;
  }

  /** Null for what a library declares. A member that no one wrote, such as a data class's `copy`, is at its class. */
  static PsiElement sourceOf(DeclarationDescriptor it) {
    SourceElement source = it instanceof DeclarationDescriptorWithSource ? ((DeclarationDescriptorWithSource) it).getSource() : null;
    PsiElement element = source instanceof PsiSourceElement ? ((PsiSourceElement) source).getPsi() : null;
    if (element == null && it instanceof CallableMemberDescriptor) return sourceOf(it.getContainingDeclaration());
    return numberOf(element) == null ? null : element;
  }

  static boolean isOurs(DeclarationDescriptor it) {
    return declared(it).stream().anyMatch(each -> sourceOf(each) != null);
  }

  /** The places of a declaration: for a constructor, its class and then itself. There are none for a local variable. */
  static List<String> of(PsiElement element) {
    if (element instanceof KtPropertyAccessor) return of(((KtPropertyAccessor) element).getProperty());
    if (element instanceof KtObjectDeclaration && ((KtObjectDeclaration) element).isCompanion()) return of(element.getParent().getParent());
    List<String> places = new ArrayList<>();
    if (element instanceof KtConstructor) places.addAll(of(((KtConstructor<?>) element).getContainingClassOrObject()));
    if (element instanceof PsiMethod && ((PsiMethod) element).isConstructor()) places.addAll(of(((PsiMethod) element).getContainingClass()));
    PsiElement name = element instanceof KtSecondaryConstructor ? ((KtSecondaryConstructor) element).getConstructorKeyword()
        : element instanceof PsiNameIdentifierOwner ? ((PsiNameIdentifierOwner) element).getNameIdentifier() : null;
    if (name != null && numberOf(element) != null) places.add(numberOf(element) + "\t" + name.getTextOffset() + "\t" + name.getText().replace("`", ""));
    return places;
  }

  /** Whether reading a property, or else writing it, runs code that someone wrote. */
  static boolean hasCode(PsiElement property, boolean writes) {
    if (!(property instanceof KtProperty)) return false;
    KtPropertyAccessor accessor = writes ? ((KtProperty) property).getSetter() : ((KtProperty) property).getGetter();
    return accessor != null && accessor.hasBody();
  }

  /** A library's method as Java's program spells it, or null if nothing can override it. */
  static String signature(DeclarationDescriptor it) {
    if (!(it instanceof FunctionDescriptor) || !(it.getContainingDeclaration() instanceof ClassDescriptor)) return null;
    ClassDescriptor owner = (ClassDescriptor) it.getContainingDeclaration();
    if (((FunctionDescriptor) it).getModality() == Modality.FINAL || owner.getModality() == Modality.FINAL) return null;
    ClassId inJava = JavaToKotlinClassMap.INSTANCE.mapKotlinToJava(DescriptorUtils.getFqName(owner));
    return (inJava == null ? DescriptorUtils.getFqName(owner) : inJava.asSingleFqName()) + "." + it.getName() + "/" + ((FunctionDescriptor) it).getValueParameters().size();
  }
}
