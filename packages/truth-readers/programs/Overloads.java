import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Tells a choice among overloads that the compiler made from one that it guessed. */
class Overloads {
  final JavacTask task;
  final Trees trees;

  Overloads(JavacTask task) {
    this.task = task;
    this.trees = Trees.instance(task);
  }

  static boolean isUnknown(TypeMirror type) {
    return type != null && (type.getKind() == TypeKind.ARRAY ? isUnknown(((ArrayType) type).getComponentType()) : type.getKind() == TypeKind.ERROR);
  }

  /** A missing type fits any other, so the compiler's choice among the repository's overloads may rest on nothing. */
  boolean isGuess(Element chosen, TreePath call, List<? extends ExpressionTree> arguments) {
    if (!(chosen instanceof ExecutableElement)) return false;
    List<TypeMirror> given = arguments.stream().map(argument -> trees.getTypeMirror(new TreePath(call, argument))).collect(Collectors.toList());
    List<? extends VariableElement> parameters = ((ExecutableElement) chosen).getParameters();
    boolean isDoubtful = given.size() != parameters.size() && given.stream().anyMatch(Overloads::isUnknown);
    for (int at = 0; at < Math.min(given.size(), parameters.size()); at++) {
      TypeMirror wanted = parameters.get(at).asType();
      isDoubtful |= (isUnknown(wanted) || isUnknown(given.get(at))) && !wanted.toString().equals(String.valueOf(given.get(at)));
    }
    if (!isDoubtful) return false;
    TypeElement owner = (TypeElement) chosen.getEnclosingElement();
    List<Element> others = new ArrayList<>(task.getElements().getAllMembers(owner));
    // An overload that differs only by a missing type is dropped as a duplicate, and is left in the tree alone.
    TreePath home = trees.getPath(owner);
    if (home != null) for (Tree member : ((ClassTree) home.getLeaf()).getMembers()) others.add(trees.getElement(new TreePath(home, member)));
    for (Element other : others) {
      if (other == null || other == chosen || other.getKind() != chosen.getKind() || !other.getSimpleName().equals(chosen.getSimpleName())) continue;
      boolean isOverridden = other.getEnclosingElement() != owner && task.getElements().overrides((ExecutableElement) chosen, (ExecutableElement) other, owner);
      if (!isOverridden && mayTake((ExecutableElement) other, given)) return true;
    }
    return false;
  }

  boolean mayTake(ExecutableElement method, List<TypeMirror> given) {
    int fixed = method.getParameters().size() - (method.isVarArgs() ? 1 : 0);
    if (method.isVarArgs() ? given.size() < fixed : given.size() != fixed) return false;
    for (int at = 0; at < fixed; at++) {
      TypeMirror type = given.get(at), wanted = method.getParameters().get(at).asType();
      if (type == null || isUnknown(type) || isUnknown(wanted)) continue;
      if (!task.getTypes().isAssignable(type, task.getTypes().erasure(wanted))) return false;
    }
    return true;
  }
}
