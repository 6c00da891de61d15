import com.sun.source.tree.CompilationUnitTree;
import com.sun.tools.javac.api.JavacTaskImpl;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.comp.AttrContext;
import com.sun.tools.javac.comp.Env;
import com.sun.tools.javac.main.JavaCompiler;
import java.io.IOException;
import java.util.*;
import javax.tools.JavaFileObject;

/** Analyses one class at a time. With its libraries missing javac can crash on a class, and that must not cost the others. */
class Analysis {
  /** Gives the files whose analysis did not finish. */
  static Set<JavaFileObject> run(JavacTaskImpl task, Iterable<? extends CompilationUnitTree> parsed) throws IOException {
    Set<CompilationUnitTree> own = Collections.newSetFromMap(new IdentityHashMap<>());
    parsed.forEach(own::add);
    task.enter();
    JavaCompiler javac = JavaCompiler.instance(task.getContext());
    Set<Symbol> finished = new HashSet<>();
    Set<JavaFileObject> crashed = new HashSet<>();
    for (Env<AttrContext> env : new ArrayList<>(javac.todo)) {
      if (!own.contains(env.toplevel)) continue;
      // A large module takes longer than a compiler may stay silent.
      Uses.out.println();
      Uses.out.flush();
      try {
        javac.attribute(env);
        finished.add(env.enclClass.sym);
      } catch (RuntimeException | AssertionError crash) {
        crashed.add(env.toplevel.getSourceFile());
        // A class's bases are analysed before it, so the crash may have been in one of them.
        for (Symbol type = env.enclClass.sym; type instanceof Symbol.ClassSymbol && !finished.contains(type); ) {
          crashed.add(((Symbol.ClassSymbol) type).sourcefile);
          type = ((Symbol.ClassSymbol) type).getSuperclass().tsym;
        }
      }
    }
    return crashed;
  }
}
