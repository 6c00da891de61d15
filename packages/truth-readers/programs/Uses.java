import com.sun.source.tree.*;
import com.sun.source.util.*;
import com.sun.tools.javac.api.JavacTaskImpl;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.*;

/** Prints where each name in some Java files leads. The format is described in src/resolvers/program-output.ts. */
public class Uses extends TreePathScanner<Void, Void> {
  static final PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8)));
  static final String LIBRARY = "library";
  static Sources sources;
  static Set<String> packages;
  final Map<Element, String> places = new HashMap<>();
  /** Methods that no one wrote, such as a record's accessor. Each is placed at the field or the class that it comes from. */
  final Set<Element> generated = new HashSet<>();
  final Set<Element> indexed = new HashSet<>();
  final Set<String> libraryImports = new HashSet<>();
  final JavacTask task;
  final Trees trees;
  final Overloads overloads;
  Sources.Source source;

  Uses(JavacTask task) {
    this.task = task;
    this.trees = Trees.instance(task);
    this.overloads = new Overloads(task);
  }

  /** After the files come a line with each one's class, and a line of the repository's packages. A unit names the namesakes that it means. */
  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    sources = new Sources(compiler, in.readLine().split("\t"), in.readLine().split("\t", -1));
    packages = new HashSet<>(Arrays.asList(Objects.toString(in.readLine(), "").split("\t")));
    Lombok.expand(compiler, sources);
    for (String line; (line = in.readLine()) != null; ) {
      String[] unit = line.split("\t", -1);
      sources.choose(sources.numbered(unit[1]));
      List<String> options = List.of("-proc:none", "-XDshould-stop.ifError=ATTR", "-XDshould-stop.ifNoError=ATTR", "-Xlint:none", "-Xmaxerrs", "1000000");
      JavacTaskImpl task = (JavacTaskImpl) compiler.getTask(null, sources, fault -> {}, options, null, sources.numbered(unit[0]));
      Iterable<? extends CompilationUnitTree> parsed = task.parse();
      Set<JavaFileObject> crashed = Analysis.run(task, parsed);
      // A file that is not printed counts as code that was not built, so its calls are unjudged.
      List<CompilationUnitTree> analysed = new ArrayList<>();
      for (CompilationUnitTree file : parsed) if (!crashed.contains(file.getSourceFile())) analysed.add(file);
      Uses uses = new Uses(task);
      for (CompilationUnitTree file : analysed) uses.index(new TreePath(file));
      for (CompilationUnitTree file : analysed) {
        uses.source = sources.of(file.getSourceFile());
        out.println("file\t" + uses.source.number);
        uses.libraryImports.clear();
        uses.scan(new TreePath(file), null);
      }
    }
    out.flush();
  }

  long end(TreePath path, Tree tree) {
    return tree == null ? -1 : trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), tree);
  }

  static boolean isResolved(Element element) {
    return element != null && element.asType().getKind() != TypeKind.ERROR || element instanceof VariableElement;
  }

  long start(TreePath path) {
    return trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
  }

  /** Notes the place of each declaration below `top`. Code is entered only from a whole file, whose code has been analysed. */
  void index(TreePath top) {
    boolean entersCode = top.getLeaf() instanceof CompilationUnitTree;
    new TreePathScanner<Void, Void>() {
      @Override public Void visitClass(ClassTree tree, Void nothing) {
        indexed.add(note(getCurrentPath(), tree.getModifiers(), null));
        return super.visitClass(tree, nothing);
      }

      @Override public Void visitMethod(MethodTree tree, Void nothing) {
        if (end(getCurrentPath(), tree) >= 0) note(getCurrentPath(), tree.getModifiers(), tree.getReturnType());
        return entersCode ? super.visitMethod(tree, nothing) : null;
      }

      @Override public Void visitVariable(VariableTree tree, Void nothing) {
        if (getCurrentPath().getParentPath().getLeaf() instanceof ClassTree) note(getCurrentPath(), tree.getModifiers(), tree.getType());
        return entersCode ? super.visitVariable(tree, nothing) : null;
      }

      @Override public Void visitBlock(BlockTree tree, Void nothing) {
        return entersCode ? super.visitBlock(tree, nothing) : null;
      }
    }.scan(top, null);
  }

  /** A place has an offset at or before the declaration's name, past its annotations and its type. */
  Element note(TreePath path, Tree modifiers, Tree type) {
    Element element = trees.getElement(path);
    if (element == null) return null;
    Sources.Source home = sources.of(path.getCompilationUnit().getSourceFile());
    long at = Math.max(start(path), Math.max(end(path, modifiers), end(path, type)));
    Element named = element.getKind() == ElementKind.CONSTRUCTOR ? element.getEnclosingElement() : element;
    boolean isAdded = home.lombok != null && home.lombok.isAdded(at);
    if (isAdded) generated.add(element);
    places.put(element, home.number + "\t" + (isAdded ? home.lombok.originOf(at) : home.written(at) + "\t" + named.getSimpleName()));
    return element;
  }

  String place(Element element) {
    Element type = element;
    while (type != null && !(type instanceof TypeElement)) type = type.getEnclosingElement();
    TreePath home = type != null && indexed.add(type) ? trees.getPath(type) : null;
    if (home != null) index(home);
    if (places.containsKey(element)) return places.get(element);
    if (type == null) return LIBRARY;
    if (element.getKind() == ElementKind.CONSTRUCTOR) return place(type);
    if (element.getKind() != ElementKind.METHOD || !type.getKind().name().equals("RECORD")) return LIBRARY;
    for (Element field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      if (field.getSimpleName().equals(element.getSimpleName()) && places.containsKey(field) && generated.add(element)) places.put(element, places.get(field));
    }
    return places.getOrDefault(element, LIBRARY);
  }

  /** Whether a full name that did not resolve is from outside the repository's packages. */
  static boolean isForeign(String name) {
    String home = name.replaceAll("\\.(?:[A-Z].*|[^.]*)$", "");
    return !home.equals(name) && Character.isLowerCase(home.charAt(0)) && !packages.contains(home);
  }

  Element elementOf(Tree child) {
    return trees.getElement(new TreePath(getCurrentPath(), child));
  }

  /** Whether an expression is a missing class, or a value that is declared with one. */
  boolean isMissing(Tree receiver) {
    Element element = elementOf(receiver instanceof NewClassTree ? ((NewClassTree) receiver).getIdentifier() : receiver);
    if (element == null) return false;
    if (!isResolved(element)) {
      if (receiver instanceof MemberSelectTree) return isMissing(((MemberSelectTree) receiver).getExpression());
      return !(receiver instanceof MethodInvocationTree) && libraryImports.contains(element.getSimpleName().toString());
    }
    TypeMirror type = element instanceof ExecutableElement ? ((ExecutableElement) element).getReturnType() : element.asType();
    String name = type.getKind() == TypeKind.ERROR ? type.toString().replaceAll("<.*", "") : "";
    return libraryImports.contains(name.replaceAll("\\..*", "")) || isForeign(name);
  }

  void use(Tree tree, String name, Tree receiver) {
    TreePath path = getCurrentPath(), above = path.getParentPath();
    Tree whole = tree;
    for (; above.getLeaf() instanceof ParameterizedTypeTree && ((ParameterizedTypeTree) above.getLeaf()).getType() == whole; above = above.getParentPath()) whole = above.getLeaf();
    Tree user = above.getLeaf();
    Element element = trees.getElement(path);
    if (end(path, tree) < 0 || element instanceof PackageElement || name.equals("class") || name.equals("*")) return;
    String role = user instanceof ImportTree ? "import" : "", to = isResolved(element) ? null : "unknown";
    if (user instanceof MethodInvocationTree && ((MethodInvocationTree) user).getMethodSelect() == whole) role = "call";
    if (name.equals("this") || name.equals("super")) {
      if (role.isEmpty()) return;
      role = "new";
    }
    if (user instanceof NewClassTree && ((NewClassTree) user).getIdentifier() == whole) role = "new";
    if (user instanceof ClassTree) {
      if (((ClassTree) user).getSimpleName().length() == 0) return;
      if (((ClassTree) user).getExtendsClause() == whole) role = "extends";
      if (((ClassTree) user).getImplementsClause().contains(whole)) role = user.getKind() == Tree.Kind.INTERFACE ? "extends" : "implements";
    }
    List<Element> targets = new ArrayList<>();
    if (user instanceof ImportTree && ((ImportTree) user).isStatic() && elementOf(receiver) instanceof TypeElement && isResolved(elementOf(receiver))) {
      for (Element member : task.getElements().getAllMembers((TypeElement) elementOf(receiver))) if (member.getSimpleName().contentEquals(name)) targets.add(member);
    } else if (to == null) {
      ElementKind kind = element.getKind();
      if (!(kind.isClass() || kind.isInterface() || kind.isField() || element instanceof ExecutableElement)) return;
      if (user instanceof MethodInvocationTree && !role.isEmpty() && isGuess(element, above, ((MethodInvocationTree) user).getArguments())) to = "unknown";
      else targets.add(element);
      Element constructor = user instanceof NewClassTree && role.equals("new") ? trees.getElement(above) : null;
      if (isResolved(constructor) && constructor.getEnclosingElement() == element && !isGuess(constructor, above, ((NewClassTree) user).getArguments())) targets.add(constructor);
    } else if (isInImport(path)) {
      if (!(user instanceof ImportTree)) return;
      if (isForeign(tree.toString())) to = LIBRARY;
      if (to.equals(LIBRARY)) libraryImports.add(name);
    } else if (receiver == null ? libraryImports.contains(name) : isMissing(receiver)) to = LIBRARY;
    if (!targets.isEmpty()) to = targets.stream().map(this::place).filter(place -> !place.equals(LIBRARY)).collect(Collectors.joining("\t"));
    if (to == null || to.isEmpty()) to = LIBRARY;
    if (role.equals("call") && generated.contains(element)) role = "";
    if (to.equals(LIBRARY) && role.equals("call") && isOpen(element)) to += "\t" + signature(element);
    String marks = receiver == null ? "" : receiver instanceof MethodInvocationTree || receiver instanceof NewClassTree ? "mc" : "m";
    if (receiver != null && isSuper(receiver)) marks += "x";
    if (!role.isEmpty() || !to.equals(LIBRARY)) print(role, marks, name, end(path, tree) - name.length(), to);
  }

  void print(String role, String marks, String name, long at, String to) {
    out.println(String.join("\t", "use", role, marks, name, "" + source.written(at), to));
  }

  static boolean isSuper(Tree receiver) {
    Object name = receiver instanceof MemberSelectTree ? ((MemberSelectTree) receiver).getIdentifier() : receiver instanceof IdentifierTree ? receiver : "";
    return name.toString().equals("super");
  }

  /** Whether the repository could override a library's method. */
  static boolean isOpen(Element method) {
    return method instanceof ExecutableElement && Collections.disjoint(method.getModifiers(), Set.of(Modifier.STATIC, Modifier.FINAL))
        && !method.getEnclosingElement().getModifiers().contains(Modifier.FINAL);
  }

  /** Kotlin's program spells a method in the same way. */
  static String signature(Element method) {
    return method.getEnclosingElement() + "." + method.getSimpleName() + "/" + ((ExecutableElement) method).getParameters().size();
  }

  boolean isGuess(Element chosen, TreePath call, List<? extends ExpressionTree> arguments) {
    return !place(chosen).equals(LIBRARY) && overloads.isGuess(chosen, call, arguments);
  }

  /** Lists a call that the language makes on a value of `type` where `tree` stands, and gives the type of its result. */
  TypeMirror implicitCall(Tree tree, TypeMirror type, String name) {
    if (type == null || type.getKind() == TypeKind.ARRAY) return null;
    ExecutableElement method = methodOf(type, name);
    String to = method == null ? "unknown" : place(method);
    if (to.equals(LIBRARY) && isOpen(method)) to += "\t" + signature(method);
    if (!to.equals(LIBRARY)) print(generated.contains(method) ? "" : "call", "m", name, start(new TreePath(getCurrentPath(), tree)), to);
    return method == null ? null : method.getReturnType();
  }

  /** The method without parameters that a type has under this name: its own, its class's, or else an interface's. */
  ExecutableElement methodOf(TypeMirror type, String name) {
    if (type.getKind() != TypeKind.DECLARED && type.getKind() != TypeKind.TYPEVAR && type.getKind() != TypeKind.INTERSECTION) return null;
    if (type.getKind() == TypeKind.DECLARED) {
      for (ExecutableElement own : ElementFilter.methodsIn(task.getTypes().asElement(type).getEnclosedElements())) {
        if (own.getSimpleName().contentEquals(name) && own.getParameters().isEmpty()) return own;
      }
    }
    ExecutableElement best = null;
    for (TypeMirror base : task.getTypes().directSupertypes(type)) {
      ExecutableElement found = methodOf(base, name);
      if (best == null || found != null && task.getElements().overrides(found, best, (TypeElement) found.getEnclosingElement())) best = found;
    }
    return best;
  }

  static boolean isInImport(TreePath path) {
    return path.getLeaf() instanceof ImportTree || path.getLeaf() instanceof MemberSelectTree && isInImport(path.getParentPath());
  }

  void overrides(ExecutableElement method, TypeMirror type) {
    for (TypeMirror base : task.getTypes().directSupertypes(type)) {
      if (base.getKind() != TypeKind.DECLARED) continue;
      for (ExecutableElement other : ElementFilter.methodsIn(task.getTypes().asElement(base).getEnclosedElements())) {
        if (task.getElements().overrides(method, other, (TypeElement) method.getEnclosingElement())) out.println("override\t" + place(method) + "\t" + place(other) + "\t" + signature(other));
      }
      overrides(method, base);
    }
  }

  @Override public Void scan(Tree tree, Void nothing) {
    boolean isAdded = tree != null && source.lombok != null && getCurrentPath().getLeaf() instanceof ClassTree && source.lombok.isAdded(start(new TreePath(getCurrentPath(), tree)));
    return isAdded ? null : super.scan(tree, nothing);
  }

  @Override public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void nothing) {
    Tree items = tree.getExpression();
    TypeMirror iterator = implicitCall(items, trees.getTypeMirror(new TreePath(getCurrentPath(), items)), "iterator");
    for (String name : List.of("hasNext", "next")) implicitCall(items, iterator, name);
    return super.visitEnhancedForLoop(tree, nothing);
  }

  @Override public Void visitTry(TryTree tree, Void nothing) {
    for (Tree resource : tree.getResources()) implicitCall(resource, trees.getTypeMirror(new TreePath(getCurrentPath(), resource)), "close");
    return super.visitTry(tree, nothing);
  }

  @Override public Void visitMethod(MethodTree tree, Void nothing) {
    Element method = trees.getElement(getCurrentPath());
    if (method != null && method.getKind() == ElementKind.METHOD) overrides((ExecutableElement) method, method.getEnclosingElement().asType());
    return super.visitMethod(tree, nothing);
  }

  @Override public Void visitIdentifier(IdentifierTree tree, Void nothing) {
    if (!isInImport(getCurrentPath().getParentPath())) use(tree, tree.getName().toString(), null);
    return null;
  }

  @Override public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
    use(tree, tree.getIdentifier().toString(), tree.getExpression());
    return super.visitMemberSelect(tree, nothing);
  }

  @Override public Void visitMemberReference(MemberReferenceTree tree, Void nothing) {
    use(tree, tree.getName().toString().replace("<init>", "new"), tree.getQualifierExpression());
    return super.visitMemberReference(tree, nothing);
  }
}
