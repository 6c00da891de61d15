// Reads the repository's packages, and checks each file under build tags that include it.
package main

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/build/constraint"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

// Every choice among a file's tags is tried, so only this many are looked at.
const maxTags = 10

var (
	standard = importer.ForCompiler(fset, "source", nil)
	numbers  = map[string]int{}
	folders  = map[string]*folder{}
	// By import path, the packages from outside the repository, and the names that the repository takes from each.
	libraries = map[string]*types.Package{}
	selected  = map[string][]string{}
	missing   = map[*types.Package]bool{}
	named     []*types.Named
	// What an import path has beside the name of its package, as in github.com/a/go-yaml/v3.
	decoration = regexp.MustCompile(`^(.*/)?(?:go-)?([^/]+?)(?:[-.]go)?$`)
	major      = regexp.MustCompile(`[./]v\d+$`)
	// The tags that the system decides. Any other can be given with -tags.
	systemTag = regexp.MustCompile(`^(go1\.\d+|unix|cgo|gc|gccgo|aix|android|darwin|dragonfly|freebsd|hurd|illumos|ios|js|linux|nacl|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|amd64\S*|arm|armbe|arm64\S*|loong64|mips(64)?(p32)?(le)?|ppc(64)?(le)?|riscv(64)?|s390x?|sparc(64)?|wasm)$`)
)

type source struct {
	*ast.File
	path string
	// The custom tags that it mentions, and the fewest of them under which it is built, joined by commas.
	mentions []string
	tags     string
}

type folder struct {
	path    string
	files   []source
	imports map[string]string
	// By tags, the package as others import it, which is nil while it is being checked, and whether the tags change it.
	imported map[string]*types.Package
	changed  map[string]bool
}

func isBuilt(path string, tags string) bool {
	context := build.Default
	context.CgoEnabled, context.BuildTags = true, strings.Split(tags, ",")
	built, _ := context.MatchFile(filepath.Dir(path), filepath.Base(path))
	return built
}

func (file source) isBuiltWith(tags string) bool {
	if len(file.mentions) == 0 || tags == "" {
		return file.tags == ""
	}
	return isBuilt(file.path, tags)
}

func customTags(file *ast.File) (tags []string) {
	seen := map[string]bool{}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if expression, fault := constraint.Parse(comment.Text); fault == nil {
				expression.Eval(func(tag string) bool {
					if !seen[tag] && !systemTag.MatchString(tag) && len(tags) < maxTags {
						seen[tag], tags = true, append(tags, tag)
					}
					return false
				})
			}
		}
	}
	sort.Strings(tags)
	return tags
}

// readFolder leaves out the files that no choice of tags would build on this system.
func readFolder(names []string, unit []string) *folder {
	home := &folder{path: unit[1], imports: map[string]string{}, imported: map[string]*types.Package{}, changed: map[string]bool{}}
	folders[home.path] = home
	for at := 2; at+1 < len(unit); at += 2 {
		home.imports[unit[at]] = unit[at+1]
	}
	for _, field := range strings.Fields(unit[0]) {
		number, _ := strconv.Atoi(field)
		path := names[number]
		head, _ := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly|parser.ParseComments)
		if head == nil {
			continue
		}
		mentions := customTags(head)
		for choice := 0; choice < 1<<len(mentions); choice++ {
			var tags []string
			for bit, tag := range mentions {
				if choice>>bit&1 == 1 {
					tags = append(tags, tag)
				}
			}
			if !isBuilt(path, strings.Join(tags, ",")) {
				continue
			}
			if file, _ := parser.ParseFile(fset, path, nil, parser.SkipObjectResolution); file != nil && file.Pos().IsValid() {
				numbers[path] = number
				home.files = append(home.files, source{file, path, mentions, strings.Join(tags, ",")})
				noteSelectors(file)
			}
			break
		}
	}
	return home
}

// checkAll checks each file once: with the default build, or else with the tags that it needs.
func (home *folder) checkAll(report func(*ast.File, *types.Info)) {
	done := map[*ast.File]bool{}
	files := append([]source{}, home.files...)
	// An external test package comes last, and sees what the package's own test files declare.
	sort.SliceStable(files, func(a, b int) bool { return !isExternalTest(files[a]) && isExternalTest(files[b]) })
	tested := map[string]*types.Package{}
	for _, first := range files {
		if done[first.File] {
			continue
		}
		tags, isIgnored := first.tags, strings.Contains(","+first.tags+",", ",ignore,")
		if isIgnored {
			tags = ""
		}
		own, others := []*ast.File{first.File}, []*ast.File{}
		for _, file := range files {
			if file.File == first.File || file.Name.Name != first.Name.Name || isIgnored && first.Name.Name == "main" {
				continue
			} else if file.tags == first.tags && !isIgnored {
				own = append(own, file.File)
			} else if file.isBuiltWith(tags) {
				others = append(others, file.File)
			}
		}
		// Of two declarations with one name the first counts, so the files that are reported come first.
		pkg, info := check(home, append(own, others...), loader{home, tags, tested}, false)
		if !isIgnored && !isExternalTest(first) {
			tested[tags] = pkg
		}
		for _, file := range own {
			done[file] = true
			report(file, info)
		}
	}
}

func isExternalTest(file source) bool {
	return strings.HasSuffix(file.Name.Name, "_test")
}

func (home *folder) isChangedBy(tags string) bool {
	if changed, seen := home.changed[tags]; seen || tags == "" {
		return changed
	}
	home.changed[tags] = false
	for _, file := range home.files {
		home.changed[tags] = home.changed[tags] || file.isBuiltWith(tags) != (file.tags == "")
	}
	for _, path := range home.imports {
		home.changed[tags] = home.changed[tags] || folders[path] != nil && folders[path].isChangedBy(tags)
	}
	return home.changed[tags]
}

// A loader imports packages for one folder under some tags. `tested` has that folder's package with its tests.
type loader struct {
	from   *folder
	tags   string
	tested map[string]*types.Package
}

func (under loader) Import(path string) (*types.Package, error) {
	home, tags := folders[under.from.imports[path]], under.tags
	if under.from.imports[path] == "/library" {
		return library(path), nil
	} else if home == nil {
		return nil, fmt.Errorf("not known")
	} else if home == under.from && under.tested[tags] != nil {
		return under.tested[tags], nil
	} else if home == under.from && under.tested[""] != nil && !home.isChangedBy(tags) {
		return under.tested[""], nil
	} else if !home.isChangedBy(tags) {
		tags = ""
	}
	if _, seen := home.imported[tags]; !seen {
		home.imported[tags] = nil
		var files []*ast.File
		for _, file := range home.files {
			if !strings.HasSuffix(file.path, "_test.go") && file.Name.Name != "main" && file.isBuiltWith(tags) {
				files = append(files, file.File)
			}
		}
		if len(files) > 0 {
			home.imported[tags], _ = check(home, files, loader{home, tags, nil}, true)
		}
	}
	if home.imported[tags] == nil {
		return nil, fmt.Errorf("not built, or an import cycle")
	}
	return home.imported[tags], nil
}

// A library that is not installed declares every name as a type, so that values of its types can be told.
func library(path string) *types.Package {
	if libraries[path] == nil {
		libraries[path], _ = standard.Import(path)
	}
	if libraries[path] == nil {
		pkg := types.NewPackage(path, likelyName(path))
		for _, name := range selected[path] {
			if pkg.Scope().Lookup(name) == nil {
				pkg.Scope().Insert(types.NewNamed(types.NewTypeName(token.NoPos, pkg, name, nil), types.NewStruct(nil, nil), nil).Obj())
			}
		}
		pkg.MarkComplete()
		libraries[path], missing[pkg] = pkg, true
	}
	return libraries[path]
}

func likelyName(path string) string {
	return decoration.ReplaceAllString(major.ReplaceAllString(path, ""), "$2")
}

func check(home *folder, files []*ast.File, under loader, skipBodies bool) (*types.Package, *types.Info) {
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}, Types: map[ast.Expr]types.TypeAndValue{}}
	config := types.Config{Importer: under, Error: func(error) {}, FakeImportC: true, IgnoreFuncBodies: skipBodies}
	pkg, _ := config.Check(filepath.ToSlash(filepath.Join("/", home.path, files[0].Name.Name)), fset, files, info)
	for _, object := range info.Defs {
		if name, ok := object.(*types.TypeName); ok && !name.IsAlias() {
			if declared, ok := name.Type().(*types.Named); ok {
				named = append(named, declared)
			}
		}
	}
	return pkg, info
}

func noteSelectors(file *ast.File) {
	paths := map[string]string{}
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name != nil {
			paths[spec.Name.Name] = path
		} else {
			paths[likelyName(path)] = path
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok && paths[name.Name] != "" {
				selected[paths[name.Name]] = append(selected[paths[name.Name]], selector.Sel.Name)
			}
		}
		return true
	})
}
