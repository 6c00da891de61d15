// Prints where each name in some C# projects leads. The format is described in src/resolvers/program-output.ts.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

using var output = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)) { NewLine = "\n" };
var job = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8).ReadToEnd().Split('\n').Select(line => line.Split('\t')).ToList();
var framework = args.Select(path => (MetadataReference)MetadataReference.CreateFromFile(path)).ToList();
var projects = new List<CSharpCompilation>();
var units = job.Skip(1).Select(unit =>
{
    var options = new CSharpParseOptions(LanguageVersion.Preview, DocumentationMode.None, preprocessorSymbols: Words(unit[2]));
    List<SyntaxTree> Parse(string numbers) => Words(numbers).Select(number => CSharpSyntaxTree.ParseText(File.ReadAllText(job[0][int.Parse(number)]), options, number)).ToList();
    return (Parse(unit[0]), Words(unit[1]), Parse(unit[4]).Append(CSharpSyntaxTree.ParseText(unit[3], options)));
}).ToList();
// A missing type that has one of these names may be the repository's, from a project whose reference was not understood.
var declared = units.SelectMany(unit => unit.Item1).SelectMany(tree => tree.GetRoot().DescendantNodes(node => node is not BaseMethodDeclarationSyntax)).ToList();
var typeNames = declared.OfType<BaseTypeDeclarationSyntax>().Select(type => type.Identifier.ValueText).ToHashSet();
var extensions = declared.OfType<MethodDeclarationSyntax>().Where(method => method.ParameterList.Parameters.FirstOrDefault()?.Modifiers.Any(SyntaxKind.ThisKeyword) == true)
    .Select(method => method.Identifier.ValueText).ToHashSet();
foreach (var (trees, references, unreported) in units)
{
    var project = CSharpCompilation.Create(
        $"p{projects.Count}",
        trees.Concat(unreported),
        framework.Concat(references.Select(number => projects[int.Parse(number)].ToMetadataReference())),
        new CSharpCompilationOptions(OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true));
    projects.Add(project);
    foreach (var tree in trees) Report(tree, project.GetSemanticModel(tree));
}

static string[] Words(string text) => text.Split(' ', StringSplitOptions.RemoveEmptyEntries);

static IEnumerable<string> Places(ISymbol symbol)
{
    if (symbol is IMethodSymbol method) symbol = method.ReducedFrom ?? method;
    var isConstructor = symbol is IMethodSymbol { MethodKind: MethodKind.Constructor };
    var parts = new[] { isConstructor ? symbol.ContainingType : null, (symbol as IMethodSymbol)?.PartialImplementationPart, symbol };
    return parts.OfType<ISymbol>().SelectMany(part => part.OriginalDefinition.Locations).Where(place => place.IsInSource)
        .Select(place => $"{place.SourceTree.FilePath}\t{place.SourceSpan.Start}\t{NameOf(isConstructor ? symbol.ContainingType : symbol)}");
}

// A name as the reader spells it. That of an operator is the text from its keyword to its parameters.
static string NameOf(ISymbol symbol)
{
    var (keyword, parameters) = symbol.OriginalDefinition.DeclaringSyntaxReferences.FirstOrDefault()?.GetSyntax() switch
    {
        OperatorDeclarationSyntax sign => (sign.OperatorKeyword, sign.ParameterList),
        ConversionOperatorDeclarationSyntax conversion => (conversion.OperatorKeyword, conversion.ParameterList),
        _ => (default(SyntaxToken), null),
    };
    if (parameters == null) return symbol.Name.Split('.').Last();
    var written = keyword.SyntaxTree.GetText().ToString(TextSpan.FromBounds(keyword.SpanStart, parameters.SpanStart));
    return Regex.Replace(Regex.Replace(written.Trim(), @"\s+", " "), @" (?!\w)|(?<!\w) ", "");
}

// Whether using a property, an indexer or an event runs code that someone wrote.
static bool RunsCode(ISymbol symbol, SyntaxNode use)
{
    var assignment = use.Parent is AssignmentExpressionSyntax outer && outer.Left == use ? outer.Kind() : SyntaxKind.None;
    var steps = use.Parent.Kind() is SyntaxKind.PreIncrementExpression or SyntaxKind.PreDecrementExpression or SyntaxKind.PostIncrementExpression or SyntaxKind.PostDecrementExpression;
    var accessors = symbol switch
    {
        IPropertySymbol property => new[] { assignment == SyntaxKind.SimpleAssignmentExpression ? null : property.GetMethod, steps || assignment != SyntaxKind.None ? property.SetMethod : null },
        IEventSymbol signal => new[] { signal.AddMethod },
        _ => new IMethodSymbol[0],
    };
    return !use.Ancestors().Any(node => node is InvocationExpressionSyntax { Expression: IdentifierNameSyntax { Identifier.Text: "nameof" } })
        && accessors.OfType<IMethodSymbol>().SelectMany(accessor => accessor.DeclaringSyntaxReferences).Select(source => source.GetSyntax())
            .Any(code => code is ArrowExpressionClauseSyntax or AccessorDeclarationSyntax { Body: not null } or AccessorDeclarationSyntax { ExpressionBody: not null });
}

// A call that is written as a sign, or not at all.
void Implicit(ISymbol target, int at, string role = "call")
{
    var to = target == null || target.IsImplicitlyDeclared ? "" : string.Join("\t", Places(target));
    if (to != "") output.WriteLine($"use\t{role}\tm\t{NameOf(target)}\t{at}\t{to}");
}

void Unwritten(SemanticModel model, SyntaxNode node)
{
    if (node is BinaryExpressionSyntax or PrefixUnaryExpressionSyntax or PostfixUnaryExpressionSyntax or AssignmentExpressionSyntax or CastExpressionSyntax
        && model.GetSymbolInfo(node).Symbol is IMethodSymbol { MethodKind: MethodKind.UserDefinedOperator or MethodKind.Conversion } sign)
        Implicit(sign, node.ChildTokens().First().SpanStart);
    if (node is ElementAccessExpressionSyntax or ElementBindingExpressionSyntax or ImplicitElementAccessSyntax && model.GetSymbolInfo(node).Symbol is IPropertySymbol indexer)
        Implicit(indexer, node.Span.End - 1, RunsCode(indexer, node) ? "call" : "");
    if (node is ExpressionSyntax && node.Parent is not MemberAccessExpressionSyntax && model.GetConversion(node) is { IsUserDefined: true } conversion)
        Implicit(conversion.MethodSymbol, node.SpanStart);
    if (node is CommonForEachStatementSyntax loop && model.GetForEachStatementInfo(loop) is var steps)
    {
        foreach (var step in new[] { steps.GetEnumeratorMethod, steps.MoveNextMethod, steps.DisposeMethod }) Implicit(step, loop.Expression.SpanStart);
        Implicit(steps.CurrentProperty, loop.Expression.SpanStart, RunsCode(steps.CurrentProperty, loop.Expression) ? "call" : "");
    }
    if (node is AssignmentExpressionSyntax { Left: TupleExpressionSyntax or DeclarationExpressionSyntax } parts) Implicit(model.GetDeconstructionInfo(parts).Method, parts.OperatorToken.SpanStart);
    if (node is AwaitExpressionSyntax awaited) Implicit(model.GetAwaitExpressionInfo(awaited).GetAwaiterMethod, node.SpanStart);
    if (node is ExpressionSyntax item && node.Parent.IsKind(SyntaxKind.CollectionInitializerExpression)) Implicit(model.GetCollectionInitializerSymbolInfo(item).Symbol, node.SpanStart);
}

bool IsMissing(ExpressionSyntax receiver, SemanticModel model) =>
    receiver != null && model.GetTypeInfo(receiver).Type is IErrorTypeSymbol { Name: not ("" or "var"), CandidateSymbols.IsEmpty: true } type && !typeNames.Contains(type.Name)
    && (model.GetSymbolInfo(receiver).Symbol != null || receiver is ObjectCreationExpressionSyntax);

void Use(SemanticModel model, SyntaxNode bound, string role, SyntaxToken name, ExpressionSyntax receiver, ITypeSymbol type = null)
{
    var info = model.GetSymbolInfo(bound);
    // With an argument of a missing type, no overload is chosen, and each candidate may be the one.
    var isGuess = info.CandidateReason is CandidateReason.OverloadResolutionFailure or CandidateReason.MemberGroup or CandidateReason.LateBound;
    var symbols = info.Symbol != null ? new[] { info.Symbol } : isGuess ? info.CandidateSymbols.ToArray() : new ISymbol[0];
    if (symbols.Length == 0 && type is { TypeKind: not TypeKind.Error }) symbols = new[] { type };
    if (symbols.Any(symbol => symbol is INamespaceSymbol or ITypeParameterSymbol or ILabelSymbol or IDiscardSymbol)) return;
    var isLocal = symbols.Any(symbol => symbol is ILocalSymbol or IParameterSymbol or IRangeVariableSymbol);
    var to = isLocal ? "local" : string.Join("\t", symbols.SelectMany(Places));
    if (info.Symbol == null && role == "call" && symbols.Length > 1 && to != "") to = "unknown";
    if (to == "") to = symbols.Length > 0 || IsMissing(receiver, model) && !extensions.Contains(name.ValueText) ? "library" : "unknown";
    var marks = receiver == null ? "" : receiver is InvocationExpressionSyntax or ObjectCreationExpressionSyntax ? "mc" : "m";
    if (receiver is BaseExpressionSyntax) marks += "x";
    if (RunsCode(info.Symbol, bound.Parent is MemberAccessExpressionSyntax access && access.Name == bound ? access : bound))
    {
        // The getter runs, and then the delegate that it gave.
        if (role == "call") output.WriteLine($"use\tcall\t\t{name.ValueText}\t{name.SpanStart}\tlocal");
        role = "call";
    }
    if (role != "" || to is not ("local" or "library")) output.WriteLine($"use\t{role}\t{marks}\t{name.ValueText}\t{name.SpanStart}\t{to}");
}

void Name(SemanticModel model, SimpleNameSyntax name)
{
    var (whole, receiver) = name.Parent switch
    {
        MemberAccessExpressionSyntax access when access.Name == name => (access, access.Expression),
        QualifiedNameSyntax qualified when qualified.Right == name => (qualified, qualified.Left),
        MemberBindingExpressionSyntax binding => (binding, binding.FirstAncestorOrSelf<ConditionalAccessExpressionSyntax>()?.Expression),
        _ => ((SyntaxNode)name, (ExpressionSyntax)null),
    };
    var role = whole.Parent switch
    {
        InvocationExpressionSyntax => "call",
        ObjectCreationExpressionSyntax => "new",
        UsingDirectiveSyntax => "import",
        BaseTypeSyntax { Parent.Parent: not InterfaceDeclarationSyntax } when model.GetSymbolInfo(name).Symbol is ITypeSymbol { TypeKind: TypeKind.Interface } => "implements",
        BaseTypeSyntax => "extends",
        _ => "",
    };
    if (name.IsVar || name.Identifier.Text == "nameof") return;
    if (role == "new") Use(model, whole.Parent, role, name.Identifier, receiver, model.GetSymbolInfo(name).Symbol as ITypeSymbol);
    else Use(model, name, role, name.Identifier, receiver);
}

void Overrides(INamedTypeSymbol type)
{
    var implemented = type.AllInterfaces.SelectMany(face => face.GetMembers()).Select(member => (type.FindImplementationForInterfaceMember(member), member));
    var overridden = type.GetMembers().Select(member => (member, (ISymbol)(member as IMethodSymbol)?.OverriddenMethod ?? (member as IPropertySymbol)?.OverriddenProperty));
    foreach (var (own, inherited) in implemented.Concat(overridden))
    {
        if (own == null || inherited == null || own is IMethodSymbol { AssociatedSymbol: not null }) continue;
        foreach (var place in Places(inherited)) output.WriteLine($"override\t{Places(own).FirstOrDefault() ?? "library"}\t{place}");
    }
}

void Report(SyntaxTree tree, SemanticModel model)
{
    output.WriteLine($"file\t{tree.FilePath}");
    foreach (var skipped in tree.GetRoot().DescendantTrivia().Where(trivia => trivia.IsKind(SyntaxKind.DisabledTextTrivia)))
        output.WriteLine($"inactive\t{skipped.SpanStart}\t{skipped.Span.End - 1}");
    foreach (var node in tree.GetRoot().DescendantNodes())
    {
        if (node is SimpleNameSyntax name) Name(model, name);
        Unwritten(model, node);
        if (node is ImplicitObjectCreationExpressionSyntax creation) Use(model, node, "new", creation.NewKeyword, null);
        if (node is ConstructorInitializerSyntax initializer) Use(model, node, "new", initializer.ThisOrBaseKeyword, null);
        if (node is TypeDeclarationSyntax { BaseList: not null } && model.GetDeclaredSymbol(node) is INamedTypeSymbol type) Overrides(type);
    }
}
