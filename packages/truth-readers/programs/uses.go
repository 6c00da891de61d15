// Prints where each name in some Go packages leads. The format is described in src/resolvers/program-output.ts.
package main

import (
	"bufio"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"
)

var (
	fset = token.NewFileSet()
	out  = bufio.NewWriter(os.Stdout)
	// The interfaces of libraries whose methods are called.
	called = map[*types.Named]bool{}
)

func place(object types.Object) string {
	at := fset.PositionFor(object.Pos(), false)
	number, ours := numbers[at.Filename]
	if !ours {
		return "library"
	}
	if _, isValue := object.(*types.Var); isValue && object.Parent() != nil && object.Parent() != object.Pkg().Scope() {
		return "local"
	}
	return fmt.Sprintf("%d\t%d\t%s", number, at.Offset, object.Name())
}

// The name in a, p.a, (a), *a and a[T].
func nameIn(expression ast.Expr) *ast.Ident {
	switch inner := expression.(type) {
	case *ast.Ident:
		return inner
	case *ast.SelectorExpr:
		return inner.Sel
	case *ast.ParenExpr:
		return nameIn(inner.X)
	case *ast.StarExpr:
		return nameIn(inner.X)
	case *ast.IndexExpr:
		return nameIn(inner.X)
	case *ast.IndexListExpr:
		return nameIn(inner.X)
	}
	return nil
}

// unalias does the work of types.Unalias, which older versions of Go lack.
func unalias(held types.Type) types.Type {
	if alias, ok := held.(interface{ Rhs() types.Type }); ok {
		return unalias(alias.Rhs())
	}
	return held
}

// interfaceOf gives the interface through which a method is called, as the receiver's type or embedded in it.
func interfaceOf(receiver types.Type, method types.Object) *types.Named {
	if face, ok := unalias(receiver).(*types.Named); ok && types.IsInterface(face) {
		return face
	}
	if function, ok := method.(*types.Func); ok && function.Type().(*types.Signature).Recv() != nil {
		return interfaceOf(function.Type().(*types.Signature).Recv().Type(), nil)
	}
	return nil
}

func isMissing(receiver ast.Expr, info *types.Info) bool {
	if name, ok := receiver.(*ast.Ident); ok {
		if pkg, ok := info.Uses[name].(*types.PkgName); ok {
			return libraries[pkg.Imported().Path()] == pkg.Imported()
		}
	}
	held := unalias(info.TypeOf(receiver))
	if pointer, ok := held.(*types.Pointer); ok {
		held = unalias(pointer.Elem())
	}
	declared, ok := held.(*types.Named)
	return ok && missing[declared.Obj().Pkg()]
}

func report(file *ast.File, info *types.Info) {
	fmt.Fprintf(out, "file\t%d\n", numbers[fset.File(file.Pos()).Name()])
	roles, receivers := map[*ast.Ident]string{}, map[*ast.Ident]ast.Expr{}
	callValue := func(at token.Pos) {
		fmt.Fprintf(out, "use\tcall\t\tfunc\t%d\tlocal\n", fset.PositionFor(at, false).Offset)
	}
	embed := func(fields *ast.FieldList) {
		for _, field := range fields.List {
			if field.Names == nil {
				roles[nameIn(field.Type)] = "extends"
			}
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			roles[nameIn(node.Fun)] = "call"
			switch node.Fun.(type) {
			case *ast.CallExpr, *ast.TypeAssertExpr:
				callValue(node.Lparen)
			}
		case *ast.RangeStmt:
			if held := info.TypeOf(node.X); held != nil {
				if _, isFunction := held.Underlying().(*types.Signature); isFunction && nameIn(node.X) != nil {
					roles[nameIn(node.X)] = "call"
				} else if isFunction {
					callValue(node.X.End())
				}
			}
		case *ast.CompositeLit:
			roles[nameIn(node.Type)] = "new"
		case *ast.StructType:
			embed(node.Fields)
		case *ast.InterfaceType:
			embed(node.Methods)
		case *ast.SelectorExpr:
			receivers[node.Sel] = node.X
		case *ast.Ident:
			object, role, receiver, marks, to := info.Uses[node], roles[node], receivers[node], "", "unknown"
			_, declares := info.Defs[node]
			if _, isPackage := object.(*types.PkgName); isPackage || (declares && object == nil) || node == file.Name {
				break
			}
			if object != nil {
				to = place(object)
			} else if receiver != nil && isMissing(receiver, info) {
				to = "library"
			}
			if face := interfaceOf(info.TypeOf(receiver), object); face != nil && role == "call" && to == "library" {
				called[face] = true
				to += "\t" + face.String() + "." + node.Name
			}
			if _, isType := object.(*types.TypeName); isType && role == "call" && !missing[object.Pkg()] {
				marks = "t"
			}
			if _, chained := receiver.(*ast.CallExpr); chained {
				marks += "mc"
			} else if receiver != nil {
				marks += "m"
			}
			if role != "" || (to != "local" && to != "library") {
				fmt.Fprintf(out, "use\t%s\t%s\t%s\t%d\t%s\n", role, marks, node.Name, fset.PositionFor(node.Pos(), false).Offset, to)
			}
		}
		return true
	})
}

func hasNamesOf(methods *types.MethodSet, face *types.Interface) bool {
	for i := 0; i < face.NumMethods(); i++ {
		if methods.Lookup(face.Method(i).Pkg(), face.Method(i).Name()) == nil {
			return false
		}
	}
	return true
}

func reportImplementations() {
	byMethod := map[string][]*types.Named{}
	for _, declared := range named {
		called[declared] = true
	}
	for declared := range called {
		if face, ok := declared.Underlying().(*types.Interface); ok && face.NumMethods() > 0 {
			byMethod[face.Method(0).Name()] = append(byMethod[face.Method(0).Name()], declared)
		}
	}
	for _, declared := range named {
		var holder types.Type = declared
		if !types.IsInterface(declared) {
			holder = types.NewPointer(declared)
		}
		methods := types.NewMethodSet(holder)
		for i := 0; i < methods.Len(); i++ {
			for _, base := range byMethod[methods.At(i).Obj().Name()] {
				face := base.Underlying().(*types.Interface)
				// Whether a generic type fits depends on its arguments, so the names of its methods must do.
				mayFit := (declared.TypeParams() != nil || base.TypeParams() != nil) && hasNamesOf(methods, face)
				for j := 0; j < face.NumMethods() && (j > 0 || mayFit || types.Implements(holder, face)); j++ {
					if own := methods.Lookup(face.Method(j).Pkg(), face.Method(j).Name()); own != nil {
						fmt.Fprintf(out, "override\t%s\t%s\t%s.%s\n", place(own.Obj()), place(face.Method(j)), base, own.Obj().Name())
					}
				}
			}
		}
	}
}

// A unit has its folder, and then pairs of an import path and the folder that it means.
func main() {
	defer out.Flush()
	job, _ := io.ReadAll(os.Stdin)
	lines := strings.Split(string(job), "\n")
	names := strings.Split(lines[0], "\t")
	var all []*folder
	for _, line := range lines[1:] {
		all = append(all, readFolder(names, strings.Split(line, "\t")))
	}
	for _, each := range all {
		each.checkAll(report)
	}
	reportImplementations()
}
