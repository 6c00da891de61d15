import java.util.*;
import org.jetbrains.kotlin.com.intellij.psi.PsiElement;
import org.jetbrains.kotlin.com.intellij.psi.util.PsiTreeUtil;
import org.jetbrains.kotlin.descriptors.*;
import org.jetbrains.kotlin.incremental.components.NoLookupLocation;
import org.jetbrains.kotlin.lexer.KtTokens;
import org.jetbrains.kotlin.psi.*;
import org.jetbrains.kotlin.resolve.BindingContext;
import org.jetbrains.kotlin.resolve.calls.model.ResolvedCall;
import org.jetbrains.kotlin.types.*;
import org.jetbrains.kotlin.types.error.ErrorUtils;

/** Says how far the Kotlin compiler can be believed where a library is not installed. */
class KotlinGaps {
  /** The names that the current file imports from such libraries. */
  final Set<String> libraryImports = new HashSet<>();
  /** By name, how many of the repository's Kotlin functions and properties are not members. */
  final Map<String, Integer> extensions = new HashMap<>();
  final Set<String> operators = new HashSet<>();
  final BindingContext context;

  KotlinGaps(BindingContext context, List<KtFile> files) {
    this.context = context;
    for (KtFile file : files) {
      for (KtCallableDeclaration each : PsiTreeUtil.findChildrenOfType(file, KtCallableDeclaration.class)) {
        if (each.getReceiverTypeReference() != null || each.getParent() == file) extensions.merge(String.valueOf(each.getName()), 1, Integer::sum);
        if (each.hasModifier(KtTokens.OPERATOR_KEYWORD) || each.hasModifier(KtTokens.OVERRIDE_KEYWORD)) operators.add(each.getName());
      }
    }
  }

  static boolean isMissing(KotlinType type) {
    return type != null && KotlinTypeKt.isError(type);
  }

  /** A missing type fits any other, so the compiler's choice among namesakes may rest on nothing. */
  boolean isGuess(ResolvedCall<?> call) {
    CallableDescriptor chosen = call.getResultingDescriptor();
    if (ErrorUtils.isError(chosen)) return true;
    ReceiverParameterDescriptor extended = chosen.getOriginal().getExtensionReceiverParameter();
    if (extended != null && (isMissing(extended.getType()) || call.getExtensionReceiver() == null || isMissing(call.getExtensionReceiver().getType()))) return true;
    DeclarationDescriptor owner = chosen.getContainingDeclaration();
    String name = chosen.getName().asString();
    if (owner instanceof PackageFragmentDescriptor && libraryImports.contains(name)) return true;
    boolean isDoubtful = !call.getStatus().isSuccess();
    for (ValueParameterDescriptor parameter : chosen.getOriginal().getValueParameters()) isDoubtful |= isMissing(parameter.getType());
    for (ValueArgument argument : call.getCall().getValueArguments()) {
      KtExpression value = argument.getArgumentExpression();
      isDoubtful |= value != null && !(value instanceof KtLambdaExpression) && (context.getType(value) == null || isMissing(context.getType(value)));
    }
    if (!isDoubtful) return false;
    if (!(owner instanceof ClassDescriptor)) return !call.getStatus().isSuccess() && extended != null || extensions.getOrDefault(name, 0) > 1;
    if (chosen instanceof ConstructorDescriptor) return ((ClassDescriptor) owner).getConstructors().size() > 1;
    return extensions.containsKey(name) || ((ClassDescriptor) owner).getUnsubstitutedMemberScope().getContributedFunctions(chosen.getName(), NoLookupLocation.FROM_BACKEND).size() > 1;
  }

  /** Whether an expression is a class from a library that is not installed, or a value that is declared with one. */
  boolean isForeign(KtExpression receiver) {
    KtExpression last = receiver instanceof KtQualifiedExpression ? ((KtQualifiedExpression) receiver).getSelectorExpression() : receiver;
    if (!(last instanceof KtNameReferenceExpression)) return false;
    DeclarationDescriptor target = context.get(BindingContext.REFERENCE_TARGET, (KtNameReferenceExpression) last);
    if (target == null || ErrorUtils.isError(target)) return last == receiver && Character.isUpperCase(last.getText().charAt(0)) && libraryImports.contains(last.getText());
    PsiElement source = target instanceof VariableDescriptor && isMissing(((VariableDescriptor) target).getType()) ? KotlinPlaces.sourceOf(target) : null;
    KtTypeReference type = source instanceof KtCallableDeclaration ? ((KtCallableDeclaration) source).getTypeReference() : null;
    return type != null && type.getContainingFile() == receiver.getContainingFile() && libraryImports.contains(type.getText().replaceAll("(?s)\\W.*", ""));
  }

  /**
   * A parameter of a missing type takes any argument, which leaves the compiler with several overloads. This drops those
   * to which an argument of a wholly known type cannot belong.
   */
  List<DeclarationDescriptor> candidates(KtSimpleNameExpression name) {
    List<DeclarationDescriptor> left = new ArrayList<>();
    Collection<? extends DeclarationDescriptor> all = context.get(BindingContext.AMBIGUOUS_REFERENCE_TARGET, name);
    if (all == null || !(name.getParent() instanceof KtCallExpression)) return left;
    List<KtValueArgument> arguments = ((KtCallExpression) name.getParent()).getValueArguments();
    for (DeclarationDescriptor each : all) {
      if (!(each instanceof FunctionDescriptor) || !context.getDiagnostics().forElement(name).stream().allMatch(fault -> fault.getFactoryName().equals("OVERLOAD_RESOLUTION_AMBIGUITY"))) return List.of();
      List<ValueParameterDescriptor> parameters = ((FunctionDescriptor) each).getValueParameters();
      boolean fits = true;
      for (int at = 0; at < Math.min(arguments.size(), parameters.size()) && !arguments.get(at).isNamed(); at++) {
        fits &= !isMissing(parameters.get(at).getType()) || !isKnown(arguments.get(at).getArgumentExpression());
      }
      if (fits) left.add(each);
    }
    return left;
  }

  /** A function is left out, since it may stand for a missing interface, and so is null. */
  private boolean isKnown(KtExpression value) {
    KotlinType type = value == null ? null : context.getType(value);
    if (type == null || isMissing(type) || type.getConstructor().toString().matches("Nothing|K?(?:Suspend)?Function.*")) return false;
    ClassifierDescriptor named = type.getConstructor().getDeclarationDescriptor();
    return named instanceof ClassDescriptor && hasKnownBases((ClassDescriptor) named);
  }

  private boolean hasKnownBases(ClassDescriptor type) {
    PsiElement source = KotlinPlaces.sourceOf(type);
    if (source == null) return true;
    if (!(source instanceof KtClassOrObject)) return false;
    for (KtSuperTypeListEntry entry : ((KtClassOrObject) source).getSuperTypeListEntries()) {
      KotlinType base = context.get(BindingContext.TYPE, entry.getTypeReference());
      ClassifierDescriptor named = base == null || isMissing(base) ? null : base.getConstructor().getDeclarationDescriptor();
      if (!(named instanceof ClassDescriptor) || !hasKnownBases((ClassDescriptor) named)) return false;
    }
    return true;
  }
}
