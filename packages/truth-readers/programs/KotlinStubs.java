import java.io.PrintWriter;
import java.util.*;
import java.util.function.Function;
import java.util.stream.*;
import org.jetbrains.kotlin.asJava.LightClassUtilsKt;
import org.jetbrains.kotlin.asJava.elements.KtLightElement;
import org.jetbrains.kotlin.com.intellij.psi.*;
import org.jetbrains.kotlin.psi.*;

/**
 * Prints Kotlin's classes as Java source, for javac to compile against. `stub NAME NUMBER` begins a class, and each
 * `line TEXT PLACE…` after it has one member and the Kotlin declaration that it stands for.
 */
class KotlinStubs {
  final PrintWriter out;

  KotlinStubs(PrintWriter out) {
    this.out = out;
  }

  void file(KtFile file) {
    List<PsiClass> classes = new ArrayList<>();
    classes.add(LightClassUtilsKt.findFacadeClass(file));
    for (KtDeclaration each : file.getDeclarations()) if (each instanceof KtClassOrObject) classes.add(LightClassUtilsKt.toLightClass((KtClassOrObject) each));
    for (PsiClass type : classes) {
      if (type == null || !isName(type.getName())) continue;
      out.println("stub\t" + type.getQualifiedName() + "\t" + KotlinPlaces.numberOf(file));
      if (!file.getPackageFqName().isRoot()) line("package " + file.getPackageFqName() + ";", null);
      type(type);
    }
  }

  void line(String text, PsiElement member) {
    PsiElement origin = member == null ? null : LightClassUtilsKt.getUnwrapped(member);
    out.println("line\t" + text + "\t" + String.join("\t", origin == null ? List.of() : KotlinPlaces.of(origin)));
  }

  /** An enum is written as a class, which gives its `values` a place and needs no constants. */
  void type(PsiClass type) {
    String bases = type.isEnum() ? " extends java.lang.Enum<" + type.getName() + ">" : list(" extends ", type.getExtendsListTypes(), KotlinStubs::spell, "");
    String keyword = type.isAnnotationType() ? "@interface " : type.isInterface() ? "interface " : "class ";
    if (!type.isInterface()) bases += list(" implements ", type.getImplementsListTypes(), KotlinStubs::spell, "");
    line(modifiers(type) + keyword + type.getName() + parametersOf(type) + (type.isAnnotationType() ? "" : bases) + " {", type);
    for (PsiField field : type.getFields()) {
      if (isOffered(field)) line(modifiers(field) + spell(field.getType()) + " " + field.getName() + (type.isInterface() ? " = null;" : ";"), field);
    }
    for (PsiMethod method : type.getMethods()) {
      if (!isOffered(method)) continue;
      boolean isAbstract = method.hasModifierProperty("abstract");
      String kind = isAbstract ? "abstract " : type.isInterface() && !method.hasModifierProperty("static") ? "default " : "";
      String result = method.isConstructor() ? "" : spell(method.getReturnType());
      int[] count = {0};
      String parameters = list("", method.getParameterList().getParameters(), each -> spell(each.getType()) + " p" + count[0]++, "");
      line(modifiers(method) + kind + parametersOf(method) + result + " " + method.getName() + "(" + parameters + (isAbstract ? ");" : ") {}"), method);
    }
    for (PsiClass inner : type.getInnerClasses()) if (isOffered(inner)) type(inner);
    line("}", null);
  }

  static boolean isName(String name) {
    return name != null && javax.lang.model.SourceVersion.isName(name);
  }

  static boolean isOffered(PsiMember member) {
    return !member.hasModifierProperty("private") && isName(member.getName());
  }

  static String modifiers(PsiMember member) {
    return member.hasModifierProperty("static") && member.getContainingClass() != null ? "public static " : "public ";
  }

  static String parametersOf(PsiTypeParameterListOwner owner) {
    return list("<", owner.getTypeParameters(), each -> each.getName() + list(" extends ", each.getExtendsListTypes(), KotlinStubs::spell, "").replaceAll(", (?![^<]*>)", " & "), "> ");
  }

  static String spell(PsiType type) {
    return type == null ? "Missing" : type.getCanonicalText().replace("error.NonExistentClass", "Missing");
  }

  static <T> String list(String before, T[] items, Function<T, String> spell, String after) {
    return items.length == 0 ? "" : Arrays.stream(items).map(spell).collect(Collectors.joining(", ", before, after));
  }
}
