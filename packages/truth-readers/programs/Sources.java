import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;
import javax.tools.*;

/** The files of the repository, offered to javac as a source path on which each class has one meaning. */
class Sources extends ForwardingJavaFileManager<StandardJavaFileManager> {
  static class Source extends SimpleJavaFileObject {
    final int number;
    final String className;
    /** Set for a file that uses Lombok. */
    Lombok lombok;

    Source(int number, String path, String className) {
      super(new File(path).toURI(), Kind.SOURCE);
      this.number = number;
      this.className = className;
    }

    @Override public CharSequence getCharContent(boolean lenient) throws IOException {
      return lombok != null ? lombok.text : new String(Files.readAllBytes(new File(toUri()).toPath()), StandardCharsets.UTF_8);
    }

    @Override public boolean isNameCompatible(String name, Kind kind) {
      return kind == Kind.SOURCE && className.substring(className.lastIndexOf('.') + 1).equals(name);
    }

    /** The offset in the file as it was written. */
    long written(long offset) {
      return lombok == null ? offset : lombok.written(offset);
    }
  }

  final List<Source> all = new ArrayList<>();
  private final Map<URI, Source> byUri = new HashMap<>();
  private final Map<String, Map<String, Source>> byPackage = new HashMap<>();
  private final Map<String, Source> chosen = new HashMap<>();

  Sources(JavaCompiler compiler, String[] paths, String[] classNames) throws IOException {
    super(compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8));
    fileManager.setLocation(StandardLocation.CLASS_PATH, List.of());
    for (int number = 0; number < paths.length; number++) {
      Source source = new Source(number, paths[number], classNames[number]);
      all.add(source);
      byUri.put(source.toUri(), source);
      String home = source.className.substring(0, Math.max(0, source.className.lastIndexOf('.')));
      byPackage.computeIfAbsent(home, name -> new LinkedHashMap<>()).putIfAbsent(source.className, source);
    }
  }

  List<Source> numbered(String numbers) {
    List<Source> sources = new ArrayList<>();
    for (String number : numbers.split(" ")) if (!number.isEmpty()) sources.add(all.get(Integer.parseInt(number)));
    return sources;
  }

  /** Puts these files before their namesakes. */
  void choose(List<Source> sources) {
    chosen.clear();
    for (Source source : sources) chosen.put(source.className, source);
  }

  Source of(FileObject file) {
    return byUri.get(file.toUri());
  }

  @Override public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
  }

  @Override public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean deep) throws IOException {
    if (location != StandardLocation.SOURCE_PATH) return super.list(location, name, kinds, deep);
    List<JavaFileObject> found = new ArrayList<>();
    for (Source first : byPackage.getOrDefault(name, Map.of()).values()) found.add(chosen.getOrDefault(first.className, first));
    return found;
  }

  @Override public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Source ? ((Source) file).className : super.inferBinaryName(location, file);
  }

  @Override public boolean isSameFile(FileObject one, FileObject other) {
    return one.toUri().equals(other.toUri());
  }

  @Override public boolean contains(Location location, FileObject file) throws IOException {
    return file instanceof Source ? location == StandardLocation.SOURCE_PATH : super.contains(location, file);
  }
}
