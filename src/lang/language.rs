//! A language: its grammar, and its messages on top of the English ones.

use std::sync::{Arc, OnceLock};

use fluent_bundle::{FluentArgs, FluentResource};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::arguments::{Argument, Bundle};
use super::grammar::Grammar;
use super::read::{self, Fault, File};
use super::{functions, outline, replacements};
use crate::source::Str;

macro_rules! files {
    ($code:literal) => {
        files!($code: "grammar.yaml", "library.yaml", "nouns.yaml", "story.ftl", "verbs.ftl", "library.ftl", "parser.ftl", "console.ftl", "page.ftl")
    };
    ($code:literal: $($name:literal),*) => { ($code, &[$(($name, include_str!(concat!($code, "/", $name)))),*]) };
}

pub const BUILT_IN: [(&str, &[File<'_>]); 2] = [files!("en"), files!("de")];

pub struct Language {
    /// A BCP 47 tag, such as `de` or `pt-BR`.
    pub code: Str,
    pub grammar: Arc<Grammar>,
    /// The English ones come first.
    resources: Vec<Arc<FluentResource>>,
    /// Where this language's own begin among `resources`.
    own: usize,
    bundle: Bundle,
    /// What it was before a pack's `messages` replaced some.
    unreplaced: Option<Arc<Language>>,
    /// Whether every message is the program's own, so that a fault in one is the program's too.
    is_built_in: bool,
    own_words: OwnWords,
}

/// What a pack has added to the built-in data. With the code, it is all that a published page needs to be given.
#[derive(Clone, Default, Serialize, Deserialize)]
struct OwnWords {
    files: Vec<(Str, Str)>,
    replacements: FxHashMap<Str, Str>,
}

impl Language {
    pub fn english() -> &'static Arc<Self> {
        Self::parsed(0)
    }

    /// By the first part of `code`: `de-CH` is German.
    pub fn built_in(code: &str) -> Option<&'static Arc<Self>> {
        let code = code.split(['-', '_']).next()?;
        BUILT_IN.iter().position(|it| it.0.eq_ignore_ascii_case(code)).map(Self::parsed)
    }

    /// Empty for a language that is not built in.
    pub fn built_in_files(code: &str) -> &'static [File<'static>] {
        BUILT_IN.iter().find(|it| it.0 == code).map_or(&[], |it| it.1)
    }

    /// Whether it has the shape of a language tag.
    pub fn is_code(code: &str) -> bool {
        let mut parts = code.split(['-', '_']);
        parts
            .next()
            .is_some_and(|first| (2..=3).contains(&first.len()) && first.chars().all(|it| it.is_ascii_alphabetic()))
            && parts.all(|part| (2..=8).contains(&part.len()) && part.chars().all(|it| it.is_ascii_alphanumeric()))
    }

    /// The language of `files`. If `code` is built in, they need give only what is to differ.
    pub(super) fn unchecked(code: &str, files: &[File<'_>]) -> Result<Self, Vec<Fault>> {
        let base = Self::built_in(code);
        let below = base.map_or(&[][..], |base| Self::built_in_files(&base.code));
        let grammar = match base {
            Some(base) if files.iter().all(|file| file.0.ends_with(".ftl")) => Arc::clone(&base.grammar),
            _ => Arc::new(
                read::grammar(&[files, below].concat(), Some(&Self::english().grammar)).map_err(|it| vec![it])?,
            ),
        };
        let (base, own) = base.map_or((Self::english(), Self::english().resources.len()), |base| (base, base.own));
        let mut language = Self::new(code, grammar, [base.resources.clone(), resources(files)?].concat(), own);
        language.own_words.files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Ok(language)
    }

    /// With these texts in place of the messages that have their ids. Their markup and placeholders must be right.
    pub fn replacing(self: &Arc<Self>, texts: FxHashMap<Str, Str>) -> Self {
        let mut replaced = Self::new(&self.code, Arc::clone(&self.grammar), self.resources.clone(), self.own);
        let own_words = OwnWords { files: self.own_words.files.clone(), replacements: texts.clone() };
        replacements::add(&mut replaced.bundle, &self.grammar, texts);
        Self { unreplaced: Some(Arc::clone(self)), own_words, ..replaced }
    }

    pub fn is_english(&self) -> bool {
        self.own == 0
    }

    /// Lets `say!` take a language, as well as what has one.
    pub fn language(&self) -> &Self {
        self
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// Whether it has the message, and not only in English.
    pub fn has_own(&self, id: &str) -> bool {
        let english = outline::pattern_of(&Self::english().bundle, id);
        outline::pattern_of(&self.bundle, id)
            .is_some_and(|own| self.is_english() || english.is_none_or(|it| !std::ptr::eq(it, own)))
    }

    /// A fault fails tests, and otherwise shows in the text.
    pub fn format(&self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let arguments = FluentArgs::from_iter(arguments.iter().map(|&(name, value)| (name, value.argument())));
        let pattern = outline::pattern_of(&self.bundle, id);
        debug_assert!(pattern.is_some() || !self.is_built_in, "there is no message `{id}`");
        let Some(pattern) = pattern else { return id.into() };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty() || !self.is_built_in, "`{id}`: {errors:?}");
        text.into()
    }

    pub(super) fn bundle(&self) -> &Bundle {
        &self.bundle
    }

    pub(super) fn own_resources(&self) -> &[Arc<FluentResource>] {
        &self.resources[self.own..]
    }

    pub(super) fn unreplaced(&self) -> &Self {
        self.unreplaced.as_deref().unwrap_or(self)
    }

    fn parsed(position: usize) -> &'static Arc<Self> {
        static PARSED: [OnceLock<Arc<Language>>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
        PARSED[position].get_or_init(|| {
            let ((code, files), english) = (BUILT_IN[position], (position > 0).then(Self::english));
            let grammar =
                read::grammar(files, english.map(|it| &*it.grammar)).expect("a built-in grammar is malformed");
            let below = english.map_or(&[][..], |it| &it.resources);
            let all = [below, &resources(files).expect("a built-in message is malformed")].concat();
            Arc::new(Self { is_built_in: true, ..Self::new(code, Arc::new(grammar), all, below.len()) })
        })
    }

    fn new(code: &str, grammar: Arc<Grammar>, resources: Vec<Arc<FluentResource>>, own: usize) -> Self {
        // Fluent needs some locale, even for a tag that it cannot read.
        let mut bundle = Bundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        resources.iter().for_each(|resource| bundle.add_resource_overriding(Arc::clone(resource)));
        // Only a message that is named as a function is could be in the way, and that is reported as unknown.
        let _ = functions::add_functions(&mut bundle, &grammar);
        Self {
            code: code.replace('_', "-").into(),
            grammar,
            resources,
            own,
            bundle,
            unreplaced: None,
            is_built_in: false,
            own_words: OwnWords::default(),
        }
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.code, &self.own_words).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (code, OwnWords { files, replacements }) = <(Str, _)>::deserialize(deserializer)?;
        let files = Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_str())));
        let language = Self::unchecked(&code, &files).map_err(|_| serde::de::Error::custom("a faulty language"))?;
        Ok(if replacements.is_empty() { language } else { Arc::new(language).replacing(replacements) })
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.code)
    }
}

fn resources(files: &[File<'_>]) -> Result<Vec<Arc<FluentResource>>, Vec<Fault>> {
    files.iter().copied().filter(|file| file.0.ends_with(".ftl")).map(read::resource).collect()
}
