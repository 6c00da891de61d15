import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import org.jetbrains.kotlin.cli.common.config.ContentRootsKt;
import org.jetbrains.kotlin.cli.common.messages.MessageCollector;
import org.jetbrains.kotlin.cli.jvm.compiler.*;
import org.jetbrains.kotlin.cli.jvm.config.JvmContentRootsKt;
import org.jetbrains.kotlin.com.intellij.openapi.Disposable;
import org.jetbrains.kotlin.com.intellij.openapi.util.Disposer;
import org.jetbrains.kotlin.com.intellij.psi.*;
import org.jetbrains.kotlin.com.intellij.psi.util.PsiTreeUtil;
import org.jetbrains.kotlin.config.*;
import org.jetbrains.kotlin.descriptors.*;
import org.jetbrains.kotlin.descriptors.impl.TypeAliasConstructorDescriptor;
import org.jetbrains.kotlin.lexer.KtTokens;
import org.jetbrains.kotlin.psi.*;
import org.jetbrains.kotlin.resolve.*;
import org.jetbrains.kotlin.resolve.calls.model.*;
import org.jetbrains.kotlin.resolve.calls.util.CallUtilKt;
import org.jetbrains.kotlin.resolve.lazy.declarations.FileBasedDeclarationProviderFactory;
import org.jetbrains.kotlin.resolve.sam.SamConstructorDescriptor;
import org.jetbrains.kotlin.synthetic.SyntheticJavaPropertyDescriptor;
import org.jetbrains.kotlin.types.error.ErrorUtils;

/** Prints where each name in some Kotlin files leads. The format is described in src/resolvers/program-output.ts. */
public class KotlinUses extends KtTreeVisitorVoid {
  static final PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8)));
  static final String LIBRARY = "library", UNKNOWN = "unknown";
  /** The names of the functions that each sign may call. */
  static final Map<String, String> OPERATORS = new HashMap<>();
  static {
    for (String row : ("+ plus unaryPlus,- minus unaryMinus,* times,/ div,% rem,+= plus plusAssign,-= minus minusAssign,*= times timesAssign,/= div divAssign,"
        + "%= rem remAssign,++ inc,-- dec,! not,.. rangeTo,..< rangeUntil,in contains,!in contains,< compareTo,> compareTo,<= compareTo,>= compareTo").split(",")) {
      OPERATORS.put(row.split(" ")[0], row.split(" ", 2)[1]);
    }
  }
  static Set<String> packages;
  final BindingContext context;
  final KotlinGaps gaps;

  KotlinUses(BindingContext context, List<KtFile> files) {
    this.context = context;
    this.gaps = new KotlinGaps(context, files);
  }

  /** After the files comes a line of the repository's packages. A unit names all the files that it can see. */
  public static void main(String[] arguments) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    String[] names = in.readLine().split("\t");
    for (int number = 0; number < names.length; number++) KotlinPlaces.numbers.put(new File(names[number]).getAbsolutePath().replace(File.separatorChar, '/'), number);
    packages = new HashSet<>(Arrays.asList(Objects.toString(in.readLine(), "").split("\t")));
    boolean hasJava = Arrays.stream(names).anyMatch(name -> name.endsWith(".java"));
    for (String line; (line = in.readLine()) != null; ) {
      String[] unit = line.split("\t");
      Set<String> numbers = new HashSet<>(Arrays.asList(unit[0].split(" ")));
      Disposable lifetime = Disposer.newDisposable();
      CompilerConfiguration settings = settings(names, unit[1].split(" "));
      KotlinCoreEnvironment environment = KotlinCoreEnvironment.createForProduction(lifetime, settings, EnvironmentConfigFiles.JVM_CONFIG_FILES);
      List<KtFile> visible = environment.getSourceFiles(), own = new ArrayList<>(visible);
      own.removeIf(file -> !numbers.contains(String.valueOf(KotlinPlaces.numberOf(file))));
      BindingTrace trace = new NoScopeRecordCliBindingTrace(environment.getProject());
      TopDownAnalyzerFacadeForJVM.analyzeFilesWithJavaIntegration(environment.getProject(), own, trace, settings, environment::createPackagePartProvider,
          (storage, files) -> new FileBasedDeclarationProviderFactory(storage, visible), TopDownAnalyzerFacadeForJVM.INSTANCE.newModuleSearchScope(environment.getProject(), visible)).throwIfError();
      KotlinUses uses = new KotlinUses(trace.getBindingContext(), visible);
      for (KtFile file : own) {
        out.println("file\t" + KotlinPlaces.numberOf(file));
        uses.gaps.libraryImports.clear();
        file.accept(uses);
        if (hasJava) new KotlinStubs(out).file(file);
      }
      Disposer.dispose(lifetime);
    }
    out.flush();
    System.exit(0);
  }

  static CompilerConfiguration settings(String[] names, String[] numbers) throws Exception {
    CompilerConfiguration settings = new CompilerConfiguration();
    settings.put(CommonConfigurationKeys.MODULE_NAME, "main");
    settings.put(CommonConfigurationKeys.MESSAGE_COLLECTOR_KEY, MessageCollector.Companion.getNONE());
    settings.put(CommonConfigurationKeys.LANGUAGE_VERSION_SETTINGS, new LanguageVersionSettingsImpl(LanguageVersion.LATEST_STABLE, ApiVersion.LATEST_STABLE,
        Map.of(), Map.of(LanguageFeature.MultiPlatformProjects, LanguageFeature.State.ENABLED)));
    settings.put(JVMConfigurationKeys.JDK_HOME, new File(System.getProperty("java.home")));
    JvmContentRootsKt.addJvmClasspathRoot(settings, new File(kotlin.Unit.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
    for (String number : numbers) {
      File file = new File(names[Integer.parseInt(number)]).getAbsoluteFile();
      if (file.getName().endsWith(".java")) JvmContentRootsKt.addJavaSourceRoot(settings, file);
      else if (file.getName().endsWith(".kt")) ContentRootsKt.addKotlinSourceRoot(settings, file.getPath());
    }
    return settings;
  }

  void print(String role, String marks, String name, PsiElement at, String to) {
    if (!role.isEmpty() || !to.startsWith(LIBRARY) && !to.isEmpty()) out.println(String.join("\t", "use", role, marks, name, "" + at.getTextRange().getStartOffset(), to));
  }

  /** Prints a use of what the compiler found. `writes` is for a property. */
  void use(String role, String marks, String name, PsiElement at, DeclarationDescriptor target, boolean writes) {
    if (target instanceof SyntheticJavaPropertyDescriptor) {
      FunctionDescriptor accessor = writes ? ((SyntheticJavaPropertyDescriptor) target).getSetMethod() : ((SyntheticJavaPropertyDescriptor) target).getGetMethod();
      if (accessor != null) use(isValue(at) ? "" : "call", marks, name, at, accessor, false);
      if (role.equals("call")) print(role, marks, name, at, "");
      return;
    }
    if (role.equals("call") && (target instanceof ConstructorDescriptor || target instanceof SamConstructorDescriptor)) role = "new";
    Set<String> places = new LinkedHashSet<>();
    String library = null;
    for (DeclarationDescriptor declared : KotlinPlaces.declared(target)) {
      PsiElement source = KotlinPlaces.sourceOf(declared);
      if (source == null) {
        String signature = role.equals("call") ? KotlinPlaces.signature(declared) : null;
        library = signature == null ? LIBRARY : LIBRARY + "\t" + signature;
        continue;
      }
      // A function that no one wrote, such as `copy`, has no code to call.
      if (role.equals("call") && declared instanceof FunctionDescriptor && !(source instanceof KtFunction || source instanceof PsiMethod)) role = "";
      if (declared instanceof PropertyDescriptor && source instanceof KtProperty && ((KtProperty) source).getAccessors().stream().anyMatch(KtPropertyAccessor::hasBody)) {
        if (role.equals("call")) print(role, marks, name, at, "");
        if (!role.equals("import")) role = KotlinPlaces.hasCode(source, writes) && !isValue(at) ? "call" : "";
      }
      boolean isLocal = declared instanceof VariableDescriptor && !(declared instanceof PropertyDescriptor) && !(source instanceof KtParameter && ((KtParameter) source).hasValOrVar());
      if (!isLocal) places.addAll(KotlinPlaces.of(source));
    }
    print(role, marks, name, at, places.isEmpty() && library != null ? library : String.join("\t", places));
  }

  static boolean isValue(PsiElement name) {
    return name.getParent() instanceof KtCallableReferenceExpression && ((KtCallableReferenceExpression) name.getParent()).getCallableReference() == name;
  }

  /** Prints a call that is written as an operator, or not at all. One into a library counts only if it can be overridden. */
  void implicit(PsiElement at, ResolvedCall<?> call) {
    if (call == null || ErrorUtils.isError(call.getResultingDescriptor())) return;
    CallableDescriptor target = call.getResultingDescriptor();
    String name = target.getName().asString();
    boolean matters = KotlinPlaces.declared(target).stream().anyMatch(each -> KotlinPlaces.sourceOf(each) != null || KotlinPlaces.signature(each) != null);
    if (matters && gaps.isGuess(call)) print("call", "m", name, at, UNKNOWN);
    else if (matters) use("call", "m", name, at, target, false);
  }

  /** An operator that did not resolve may be any function that has one of its names. */
  void operator(KtOperationReferenceExpression sign) {
    ResolvedCall<?> call = CallUtilKt.getResolvedCall(sign, context);
    if (call != null && !ErrorUtils.isError(call.getResultingDescriptor())) implicit(sign, call);
    else for (String name : OPERATORS.getOrDefault(sign.getText(), "").split(" ")) unresolved(sign, name);
  }

  void unresolved(PsiElement at, String name) {
    if (gaps.operators.contains(name)) print("call", "m", name, at, UNKNOWN);
  }

  @Override public void visitSimpleNameExpression(KtSimpleNameExpression name) {
    if (name instanceof KtOperationReferenceExpression && name.getReferencedNameElementType() != KtTokens.IDENTIFIER) operator((KtOperationReferenceExpression) name);
    else if (name.getIdentifier() != null && !(name instanceof KtLabelReferenceExpression)) name(name);
  }

  void name(KtSimpleNameExpression name) {
    PsiElement parent = name.getParent();
    boolean isCall = parent instanceof KtCallExpression || name instanceof KtOperationReferenceExpression;
    KtExpression whole = parent instanceof KtCallExpression ? (KtExpression) parent : name;
    KtExpression receiver = name instanceof KtOperationReferenceExpression ? ((KtBinaryExpression) parent).getLeft() : isValue(name) ? ((KtCallableReferenceExpression) parent).getReceiverExpression() : null;
    if (whole.getParent() instanceof KtQualifiedExpression && ((KtQualifiedExpression) whole.getParent()).getSelectorExpression() == whole) {
      whole = (KtExpression) whole.getParent();
      receiver = ((KtQualifiedExpression) whole).getReceiverExpression();
    }
    String text = name.getReferencedName(), role = isCall ? "call" : roleAsBase(name), marks = marksOf(receiver);
    ResolvedCall<?> call = parent instanceof KtUserType ? null : CallUtilKt.getResolvedCall(name, context);
    if (call instanceof VariableAsFunctionResolvedCall) {
      ResolvedCall<?> invoke = ((VariableAsFunctionResolvedCall) call).getFunctionCall();
      call = ((VariableAsFunctionResolvedCall) call).getVariableCall();
      if (KotlinPlaces.isOurs(invoke.getResultingDescriptor())) role = "";
      implicit(name, invoke);
    }
    DeclarationDescriptor target = context.get(BindingContext.SHORT_REFERENCE_TO_COMPANION_OBJECT, name);
    if (target == null) target = call != null ? call.getResultingDescriptor() : context.get(BindingContext.REFERENCE_TARGET, name);
    if (target instanceof PackageViewDescriptor || target instanceof TypeParameterDescriptor || parent instanceof KtValueArgumentName && target == null) return;
    if (target == null || ErrorUtils.isError(target)) {
      List<DeclarationDescriptor> left = gaps.candidates(name);
      if (left.size() == 1 || !left.isEmpty() && left.stream().noneMatch(KotlinPlaces::isOurs)) {
        use(role, marks, text, name, left.get(0), false);
        return;
      }
      boolean isLibrarys = receiver == null ? gaps.libraryImports.contains(text) : gaps.isForeign(receiver) && !gaps.extensions.containsKey(text);
      print(role, marks, text, name, isLibrarys ? LIBRARY : UNKNOWN);
    } else if (call != null && gaps.isGuess(call) && (!call.getStatus().isSuccess() || KotlinPlaces.isOurs(target))) {
      if (target instanceof ConstructorDescriptor) use("new", marks, text, name, target.getContainingDeclaration(), false);
      else print(role, marks, text, name, UNKNOWN);
    } else {
      if (target instanceof ConstructorDescriptor && !isCall && !isValue(name)) target = target.getContainingDeclaration();
      if (target instanceof TypeAliasConstructorDescriptor) use("", marks, text, name, target.getContainingDeclaration(), false);
      String sign = assignmentTo(whole);
      if (!sign.equals("=")) use(role, marks, text, name, target, false);
      if (!sign.isEmpty() && target instanceof VariableDescriptor && (sign.equals("=") || ((VariableDescriptor) target).isVar())) use(role, marks, text, name, target, true);
    }
  }

  static String marksOf(KtExpression receiver) {
    KtExpression last = receiver instanceof KtQualifiedExpression ? ((KtQualifiedExpression) receiver).getSelectorExpression() : receiver;
    return receiver == null ? "" : receiver instanceof KtSuperExpression ? "mx" : last instanceof KtCallExpression ? "mc" : "m";
  }

  /** The sign of the assignment that changes an expression, or else nothing. */
  static String assignmentTo(KtExpression expression) {
    PsiElement parent = expression.getParent();
    boolean isOperand = parent instanceof KtUnaryExpression || parent instanceof KtBinaryExpression && ((KtBinaryExpression) parent).getLeft() == expression;
    String sign = isOperand ? ((KtOperationExpression) parent).getOperationReference().getText() : "";
    return sign.matches("[-+*/%]?=|\\+\\+|--") ? sign : "";
  }

  String roleAsBase(KtSimpleNameExpression name) {
    PsiElement type = name.getParent() instanceof KtUserType ? name.getParent().getParent() : null;
    PsiElement entry = type == null ? null : type.getParent() instanceof KtConstructorCalleeExpression ? type.getParent().getParent() : type.getParent();
    if (!(entry instanceof KtSuperTypeListEntry) || !(type instanceof KtTypeReference)) return "";
    KtClassOrObject heir = PsiTreeUtil.getParentOfType(entry, KtClassOrObject.class);
    if (heir.getName() == null) return "";
    return DescriptorUtils.isInterface(context.get(BindingContext.REFERENCE_TARGET, name)) && !(heir instanceof KtClass && ((KtClass) heir).isInterface()) ? "implements" : "extends";
  }

  @Override public void visitPackageDirective(KtPackageDirective directive) {}

  @Override public void visitImportDirective(KtImportDirective directive) {
    KtExpression path = directive.getImportedReference();
    KtExpression last = path instanceof KtQualifiedExpression ? ((KtQualifiedExpression) path).getSelectorExpression() : path;
    if (!(last instanceof KtSimpleNameExpression)) return;
    if (path != last) ((KtQualifiedExpression) path).getReceiverExpression().accept(this);
    KtSimpleNameExpression name = (KtSimpleNameExpression) last;
    DeclarationDescriptor only = context.get(BindingContext.REFERENCE_TARGET, name);
    Collection<? extends DeclarationDescriptor> targets = only != null ? List.of(only) : context.get(BindingContext.AMBIGUOUS_REFERENCE_TARGET, name);
    if (only instanceof PackageViewDescriptor) return;
    if (targets != null && !targets.isEmpty() && !ErrorUtils.isError(only)) {
      for (DeclarationDescriptor target : targets) use("import", "m", name.getReferencedName(), name, target, false);
    } else if (!directive.isAllUnder()) {
      boolean isForeign = !packages.contains(path.getText().replace("`", "").replaceAll("\\.(?:[A-Z].*|[^.]*)$", ""));
      if (isForeign) gaps.libraryImports.add(String.valueOf(directive.getImportedName()));
      print("import", "m", name.getReferencedName(), name, isForeign ? LIBRARY : UNKNOWN);
    }
  }

  @Override public void visitCallExpression(KtCallExpression call) {
    if (!(call.getCalleeExpression() instanceof KtSimpleNameExpression)) implicit(call.getLastChild(), CallUtilKt.getResolvedCall(call, context));
    super.visitCallExpression(call);
  }

  @Override public void visitArrayAccessExpression(KtArrayAccessExpression access) {
    String sign = assignmentTo(access);
    ResolvedCall<?> get = context.get(BindingContext.INDEXED_LVALUE_GET, access), set = context.get(BindingContext.INDEXED_LVALUE_SET, access);
    if (!sign.equals("=") && (get == null || ErrorUtils.isError(get.getResultingDescriptor()))) unresolved(access.getIndicesNode(), "get");
    if (!sign.isEmpty() && (set == null || ErrorUtils.isError(set.getResultingDescriptor()))) unresolved(access.getIndicesNode(), "set");
    implicit(access.getIndicesNode(), get);
    implicit(access.getIndicesNode(), set);
    super.visitArrayAccessExpression(access);
  }

  @Override public void visitForExpression(KtForExpression loop) {
    KtExpression items = loop.getLoopRange();
    for (var step : List.of(BindingContext.LOOP_RANGE_ITERATOR_RESOLVED_CALL, BindingContext.LOOP_RANGE_HAS_NEXT_RESOLVED_CALL, BindingContext.LOOP_RANGE_NEXT_RESOLVED_CALL)) {
      if (items != null) implicit(items, context.get(step, items));
    }
    super.visitForExpression(loop);
  }

  @Override public void visitDestructuringDeclarationEntry(KtDestructuringDeclarationEntry entry) {
    implicit(entry, context.get(BindingContext.COMPONENT_RESOLVED_CALL, entry));
    super.visitDestructuringDeclarationEntry(entry);
  }

  @Override public void visitConstructorDelegationCall(KtConstructorDelegationCall delegation) {
    ResolvedCall<?> call = delegation.isImplicit() ? null : CallUtilKt.getResolvedCall(delegation, context);
    if (call != null && !ErrorUtils.isError(call.getResultingDescriptor())) {
      use("new", "", delegation.getCalleeExpression().getText(), delegation, gaps.isGuess(call) ? call.getResultingDescriptor().getContainingDeclaration() : call.getResultingDescriptor(), false);
    }
    super.visitConstructorDelegationCall(delegation);
  }

  @Override public void visitNamedDeclaration(KtNamedDeclaration declaration) {
    DeclarationDescriptor member = declaration instanceof KtParameter ? context.get(BindingContext.PRIMARY_CONSTRUCTOR_PARAMETER, declaration) : context.get(BindingContext.DECLARATION_TO_DESCRIPTOR, declaration);
    if (member instanceof CallableMemberDescriptor && !(member instanceof ConstructorDescriptor)) {
      for (CallableMemberDescriptor base : DescriptorUtils.getAllOverriddenDeclarations((CallableMemberDescriptor) member)) {
        PsiElement source = KotlinPlaces.sourceOf(base.getOriginal());
        String to = source == null ? LIBRARY + "\t" + Objects.toString(KotlinPlaces.signature(base), "") : String.join("\t", KotlinPlaces.of(source));
        for (String place : KotlinPlaces.of(declaration)) if (!(source instanceof KtClassOrObject)) out.println("override\t" + place + "\t" + to);
      }
    }
    if (member instanceof VariableDescriptorWithAccessors && declaration instanceof KtProperty && ((KtProperty) declaration).hasDelegate()) {
      VariableDescriptorWithAccessors property = (VariableDescriptorWithAccessors) member;
      PsiElement delegate = ((KtProperty) declaration).getDelegate();
      implicit(delegate, context.get(BindingContext.PROVIDE_DELEGATE_RESOLVED_CALL, property));
      for (VariableAccessorDescriptor accessor : Arrays.asList(property.getGetter(), property.getSetter())) {
        if (accessor != null) implicit(delegate, context.get(BindingContext.DELEGATED_PROPERTY_RESOLVED_CALL, accessor));
      }
    }
    super.visitNamedDeclaration(declaration);
  }
}
