//! Which file defines each name that a crate's files use, leaving out `#[cfg(test)]` code.
//!
//! This reads names and not types, so it does not see which file a method comes from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, UseTree, Visibility};

/// The segments of a path.
type Path = Vec<String>;

#[derive(Default)]
pub struct Crate {
    pub modules: BTreeMap<Path, Module>,
    /// The modules of `lib.rs` in order, and whether each is behind a feature.
    pub top_level: Vec<(String, bool)>,
}

#[derive(Default)]
pub struct Module {
    pub file: String,
    /// Those in code and in private `use` items.
    pub paths: BTreeSet<Path>,
    pub methods: BTreeSet<String>,
    reexports: BTreeSet<Path>,
    defined: BTreeSet<String>,
    /// The words given to macros that stand for items, which may define them.
    macro_words: BTreeSet<String>,
    aliases: Vec<(String, Path)>,
    globs: Vec<Path>,
}

pub struct Import<'a> {
    pub from: &'a str,
    pub to: &'a str,
    pub name: String,
    /// False for a re-export, and for a module that a path only goes through.
    pub is_used: bool,
}

/// A module, and the item in it if the path does not end at the module.
type Target = (Path, Option<String>);

impl Crate {
    /// `files` are named relative to `src`.
    pub fn parse(files: &BTreeMap<PathBuf, String>) -> Self {
        let mut library = Self::default();
        Reader { files, library: &mut library, at: Path::new() }.file("lib.rs");
        library
    }

    pub fn imports(&self) -> Vec<Import<'_>> {
        let mut imports = Vec::new();
        for (at, module) in &self.modules {
            for path in module.paths.union(&module.reexports) {
                for end in 1..=path.len() {
                    let Some((owner, item)) = self.resolve(at, &path[..end], end < path.len(), 0) else { continue };
                    let (from, to) = (module.file.as_str(), self.modules[&owner].file.as_str());
                    let is_used = item.is_some() && module.paths.contains(path);
                    imports.extend((from != to).then(|| Import { from, to, name: item.unwrap_or_default(), is_used }));
                }
            }
        }
        imports
    }

    /// A module and a function may share a name, so `goes_on` says whether more segments follow.
    fn resolve(&self, at: &Path, path: &[String], goes_on: bool, depth: usize) -> Option<Target> {
        let mut target = (at.clone(), None);
        for (index, name) in path.iter().enumerate() {
            target = match name.as_str() {
                _ if target.1.is_some() => break,
                "crate" => (Path::new(), None),
                "self" => target,
                "super" => (target.0.split_last()?.1.to_vec(), None),
                _ => self.look_up(&target.0, name, goes_on || index + 1 < path.len(), depth + 1)?,
            };
        }
        Some(target)
    }

    fn look_up(&self, at: &Path, name: &str, goes_on: bool, depth: usize) -> Option<Target> {
        // Globs may lead back to where they began.
        let module = self.modules.get(at).filter(|_| depth < 8)?;
        let child = Some(([&at[..], &[name.into()]].concat(), None)).filter(|it| self.modules.contains_key(&it.0));
        let own = |names: &BTreeSet<String>| names.contains(name).then(|| (at.clone(), Some(name.into())));
        if goes_on && child.is_some() {
            return child;
        }
        if let Some((_, path)) = module.aliases.iter().find(|(alias, _)| alias == name) {
            return own(&module.defined).or_else(|| self.resolve(at, path, goes_on, depth));
        }
        let through = |glob: &Path| match self.resolve(at, glob, true, depth + 2)? {
            (owner, None) => self.look_up(&owner, name, goes_on, depth + 1),
            (_, Some(_)) => None,
        };
        own(&module.defined).or(child).or_else(|| module.globs.iter().find_map(through)).or(own(&module.macro_words))
    }
}

struct Reader<'a> {
    files: &'a BTreeMap<PathBuf, String>,
    library: &'a mut Crate,
    at: Path,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        self.library.modules.entry(self.at.clone()).or_default()
    }

    fn file(&mut self, name: &str) {
        self.module().file = name.into();
        let file = syn::parse_file(&self.files[&PathBuf::from(name)]).unwrap_or_else(|error| panic!("{name}: {error}"));
        self.visit_file(&file);
    }

    fn import(&mut self, tree: &UseTree, mut path: Path, is_reexport: bool) {
        let (name, alias) = match tree {
            UseTree::Path(it) => {
                return self.import(&it.tree, [path, vec![it.ident.to_string()]].concat(), is_reexport);
            }
            UseTree::Group(it) => return it.items.iter().for_each(|it| self.import(it, path.clone(), is_reexport)),
            UseTree::Glob(_) => (None, None),
            UseTree::Name(it) => (Some(&it.ident), None),
            UseTree::Rename(it) => (Some(&it.ident), Some(it.rename.to_string())),
        };
        let module = self.module();
        path.push(name.map_or("self".into(), ToString::to_string));
        match name {
            Some(_) => {
                let last = path.iter().rfind(|it| *it != "self").cloned();
                module.aliases.push((alias.or(last).unwrap(), path.clone()));
            }
            None => module.globs.push(path.clone()),
        }
        if is_reexport { &mut module.reexports } else { &mut module.paths }.insert(path);
    }
}

impl<'ast> Visit<'ast> for Reader<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        let (attributes, name) = match item {
            Item::Const(it) => (&it.attrs, Some(&it.ident)),
            Item::Enum(it) => (&it.attrs, Some(&it.ident)),
            Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
            Item::Macro(it) => (&it.attrs, it.ident.as_ref()),
            Item::Static(it) => (&it.attrs, Some(&it.ident)),
            Item::Struct(it) => (&it.attrs, Some(&it.ident)),
            Item::Trait(it) => (&it.attrs, Some(&it.ident)),
            Item::Type(it) => (&it.attrs, Some(&it.ident)),
            Item::Impl(it) => (&it.attrs, None),
            Item::Mod(it) => (&it.attrs, None),
            Item::Use(it) => (&it.attrs, None),
            _ => return,
        };
        if !is_configured(attributes, "test") {
            self.module().defined.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &'ast ImplItem) {
        if !matches!(item, ImplItem::Fn(it) if is_configured(&it.attrs, "test")) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, item: &'ast syn::ItemMod) {
        let name = item.ident.to_string();
        if self.at.is_empty() {
            self.library.top_level.push((name.clone(), is_configured(&item.attrs, "feature")));
        }
        let file = self.module().file.clone();
        self.at.push(name);
        if item.content.is_some() {
            self.module().file = file;
            visit::visit_item_mod(self, item);
        } else {
            let names = [".rs", "/mod.rs"].map(|end| self.at.join("/") + end);
            self.file(names.iter().find(|name| self.files.contains_key(&PathBuf::from(name))).unwrap());
        }
        self.at.pop();
    }

    fn visit_item_use(&mut self, item: &'ast syn::ItemUse) {
        self.import(&item.tree, Path::new(), !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_item_macro(&mut self, item: &'ast syn::ItemMacro) {
        if item.ident.is_none() {
            self.module().macro_words.extend(paths_in(item.mac.tokens.clone()).concat());
        }
        self.visit_macro(&item.mac);
    }

    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        self.module().paths.extend(paths_in(call.tokens.clone()));
        self.visit_path(&call.path);
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        self.module().paths.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &'ast syn::ExprMethodCall) {
        self.module().methods.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }
}

/// Whether there is a `cfg` that holds only with `option`.
fn is_configured(attributes: &[Attribute], option: &str) -> bool {
    let lists = attributes.iter().filter(|it| it.path().is_ident("cfg")).filter_map(|it| it.meta.require_list().ok());
    lists
        .map(|list| list.tokens.to_string().replace(' ', ""))
        .any(|it| it.trim_start_matches("all(").starts_with(option))
}

/// The runs of words joined by `::`, apart from fields and methods.
fn paths_in(tokens: TokenStream) -> Vec<Path> {
    let (mut paths, mut punctuation) = (Vec::<Path>::new(), String::new());
    for token in tokens {
        match token {
            TokenTree::Punct(mark) => {
                punctuation.push(mark.as_char());
                continue;
            }
            TokenTree::Group(group) => paths.extend(paths_in(group.stream())),
            TokenTree::Ident(word) => match paths.last_mut() {
                Some(path) if punctuation == "::" => path.push(word.to_string()),
                _ if punctuation == "." => {}
                _ => paths.push(vec![word.to_string()]),
            },
            TokenTree::Literal(_) => {}
        }
        punctuation.clear();
    }
    paths
}
