import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;

/**
 * A file with the members that Lombok would add, so that the compiler can follow a chain of calls through them. Lombok
 * itself is never run. A member that is not added here stays unknown.
 */
class Lombok extends TreeScanner<Void, Void> {
  private static final int FILES_AT_ONCE = 500;
  private static final String BODY = " { throw null; }";
  private static final List<String> LOGS = List.of("Slf4j", "XSlf4j", "Log", "Log4j", "Log4j2", "CommonsLog", "JBossLog", "Flogger");

  String text;
  /** By its offset in the text as written, what is added there. */
  private final TreeMap<Long, String> added = new TreeMap<>();
  /** For the start and the end of each addition in `text`, the length of all that was added before it. */
  private final TreeMap<Long, Long> starts = new TreeMap<>(), ends = new TreeMap<>();
  private final StringBuilder source;
  private final CompilationUnitTree file;
  private final SourcePositions positions;
  private final Set<String> imports = new HashSet<>();

  static void expand(JavaCompiler compiler, Sources sources) throws IOException {
    List<Sources.Source> users = new ArrayList<>();
    for (Sources.Source source : sources.all) if (source.getCharContent(true).toString().contains("lombok.")) users.add(source);
    for (int at = 0; at < users.size(); at += FILES_AT_ONCE) {
      List<Sources.Source> batch = users.subList(at, Math.min(users.size(), at + FILES_AT_ONCE));
      JavacTask task = (JavacTask) compiler.getTask(null, sources, fault -> {}, List.of("-proc:none"), null, batch);
      for (CompilationUnitTree file : task.parse()) sources.of(file.getSourceFile()).lombok = new Lombok(file, Trees.instance(task).getSourcePositions());
    }
  }

  private Lombok(CompilationUnitTree file, SourcePositions positions) throws IOException {
    this.file = file;
    this.positions = positions;
    this.source = new StringBuilder(file.getSourceFile().getCharContent(true));
    for (ImportTree each : file.getImports()) imports.add(each.getQualifiedIdentifier().toString().replace(".experimental", "").replaceAll("\\.extern\\.[a-z0-9.]+", "."));
    scan(file, null);
    StringBuilder whole = new StringBuilder();
    int from = 0;
    for (Map.Entry<Long, String> each : added.entrySet()) {
      whole.append(source, from, from = each.getKey().intValue());
      starts.put((long) whole.length(), (long) whole.length() - from);
      whole.append(each.getValue());
      ends.put((long) whole.length(), (long) whole.length() - from);
    }
    text = whole.append(source, from, source.length()).toString();
  }

  boolean isAdded(long offset) {
    Long start = starts.floorKey(offset);
    return start != null && offset < ends.higherKey(start);
  }

  long written(long offset) {
    Map.Entry<Long, Long> end = ends.floorEntry(offset);
    return end == null ? offset : offset - end.getValue();
  }

  /** For an added member, the written offset and the name of the field or the class that it comes from. */
  String originOf(long offset) {
    int mark = text.lastIndexOf("/*@", (int) offset) + 3;
    return text.substring(mark, text.indexOf("*/", mark));
  }

  /** The text of one of Lombok's annotations, or null if none of these is there. */
  private String find(ModifiersTree modifiers, String... names) {
    for (String name : names) {
      for (AnnotationTree annotation : modifiers.getAnnotations()) {
        String type = annotation.getAnnotationType().toString();
        if (type.equals(name) ? isImported(name) : type.startsWith("lombok.") && type.endsWith("." + name)) return annotation.toString();
      }
    }
    return null;
  }

  private boolean isImported(String name) {
    return imports.contains("lombok." + name) || imports.contains("lombok.*");
  }

  /** Whether a field gets an accessor, by its own annotation or else by its class's. */
  private boolean gets(ClassTree type, VariableTree field, String... names) {
    String found = find(field.getModifiers(), names[0]);
    if (found == null && !is(field, Modifier.STATIC)) found = find(type.getModifiers(), names);
    return found != null && !found.contains("NONE");
  }

  private static boolean is(VariableTree field, Modifier modifier) {
    return field.getModifiers().getFlags().contains(modifier);
  }

  private String origin(Tree before, Tree whole, Object name) {
    return "/*@" + Math.max(positions.getEndPosition(file, before), positions.getStartPosition(file, whole)) + "\t" + name + "*/ public ";
  }

  private static <T> String list(List<T> items, Function<T, Object> spell) {
    return items.stream().map(spell).map(String::valueOf).collect(Collectors.joining(", "));
  }

  @Override public Void visitVariable(VariableTree tree, Void nothing) {
    if (String.valueOf(tree.getType()).equals("val") && isImported("val")) source.setCharAt((int) positions.getEndPosition(file, tree.getType()) - 1, 'r');
    return super.visitVariable(tree, nothing);
  }

  @Override public Void visitClass(ClassTree type, Void nothing) {
    long end = positions.getEndPosition(file, type) - 1;
    String members = end > 0 && source.charAt((int) end) == '}' ? new Members(type).all() : "";
    if (!members.isEmpty()) added.put(end, ";" + members);
    return super.visitClass(type, nothing);
  }

  private class Members {
    final ClassTree type;
    final String name, own, typeParameters, typeArguments;
    final List<VariableTree> fields = new ArrayList<>(), state = new ArrayList<>();
    /** Names with their numbers of parameters. Lombok adds no member that is already there. */
    final Set<String> taken = new HashSet<>();
    final StringBuilder out = new StringBuilder();

    Members(ClassTree type) {
      this.type = type;
      name = type.getSimpleName().toString();
      own = origin(type.getModifiers(), type, name);
      typeParameters = type.getTypeParameters().isEmpty() ? "" : "<" + list(type.getTypeParameters(), each -> each) + ">";
      typeArguments = typeParameters.isEmpty() ? "" : "<" + list(type.getTypeParameters(), TypeParameterTree::getName) + ">";
      for (Tree member : type.getMembers()) {
        if (member instanceof VariableTree) fields.add((VariableTree) member);
        if (member instanceof VariableTree) taken.add(((VariableTree) member).getName().toString());
        if (member instanceof ClassTree) taken.add(((ClassTree) member).getSimpleName().toString());
        if (member instanceof MethodTree) taken.add(((MethodTree) member).getName() + "/" + ((MethodTree) member).getParameters().size());
      }
      for (VariableTree field : fields) if (!is(field, Modifier.STATIC) && !(is(field, Modifier.FINAL) && field.getInitializer() != null)) state.add(field);
    }

    boolean has(String... names) {
      return find(type.getModifiers(), names) != null;
    }

    void method(String origin, Object result, String method, List<VariableTree> parameters) {
      if (!taken.add(method + "/" + parameters.size())) return;
      out.append(origin + result + " " + method.replace("<init>", name) + "(" + list(parameters, each -> each.getType() + " " + each.getName()) + ")" + BODY);
    }

    String all() {
      for (VariableTree field : fields) accessors(field);
      List<VariableTree> required = new ArrayList<>(state);
      required.removeIf(field -> field.getInitializer() != null || !is(field, Modifier.FINAL) && find(field.getModifiers(), "NonNull") == null);
      if (has("NoArgsConstructor")) constructor(List.of(), "NoArgsConstructor");
      if (has("AllArgsConstructor", "Value", "Builder")) constructor(state, "AllArgsConstructor", "Value");
      if (has("RequiredArgsConstructor", "Data")) constructor(required, "RequiredArgsConstructor", "Data");
      if (has("ToString", "Data", "Value")) method(own, "java.lang.String", "toString", List.of());
      if (has("Builder", "SuperBuilder")) builder();
      if (has(LOGS.toArray(new String[0])) && taken.add("log")) out.append(own + "static lombok.Logger log;");
      return out.toString();
    }

    void accessors(VariableTree field) {
      String options = find(field.getModifiers(), "Accessors") + " " + find(type.getModifiers(), "Accessors"), plain = field.getName().toString();
      if (options.contains("prefix") || field.getType() == null) return;
      boolean isFlag = field.getType().toString().equals("boolean"), isFluent = options.contains("fluent = true");
      String stem = isFlag && plain.matches("is[^a-z].*") ? plain.substring(2) : Character.toUpperCase(plain.charAt(0)) + plain.substring(1);
      String origin = origin(field.getType(), field, plain) + (is(field, Modifier.STATIC) ? "static " : "");
      // Whether a setter chains may be set in lombok.config. Code that builds means the same if each one does.
      String self = is(field, Modifier.STATIC) ? "void" : name + typeArguments;
      if (gets(type, field, "Getter", "Data", "Value")) method(origin, field.getType(), isFluent ? plain : (isFlag ? "is" : "get") + stem, List.of());
      if (gets(type, field, "Setter", "Data") && !is(field, Modifier.FINAL)) method(origin, self, isFluent ? plain : "set" + stem, List.of(field));
      if (gets(type, field, "With")) method(origin, self, "with" + stem, List.of(field));
    }

    void constructor(List<VariableTree> parameters, String... annotations) {
      String[] quoted = String.valueOf(find(type.getModifiers(), annotations)).split("\"");
      if (type.getKind() == Tree.Kind.CLASS) method(own, "", "<init>", parameters);
      if (quoted.length == 3 && quoted[1].matches("\\w+")) method(own + "static " + typeParameters, name + typeArguments, quoted[1], parameters);
    }

    void builder() {
      String options = find(type.getModifiers(), "Builder", "SuperBuilder"), builder = name + "Builder";
      if (options.contains("\"")) return;
      method(own + "static " + typeParameters, builder + typeArguments, "builder", List.of());
      if (options.contains("toBuilder = true")) method(own, builder + typeArguments, "toBuilder", List.of());
      if (!taken.add(builder)) return;
      taken.clear();
      out.append(own + "static class " + builder + typeParameters + " {");
      for (VariableTree field : state) method(origin(field.getType(), field, field.getName()), builder + typeArguments, field.getName().toString(), List.of(field));
      method(own, name + typeArguments, "build", List.of());
      out.append("}");
    }
  }
}
