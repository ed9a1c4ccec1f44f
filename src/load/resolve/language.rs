//! Resolving a pack's `language`, its `messages`, and what it says of each name.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Resolver;
use crate::diagnostic::{Diagnostic, Safety};
use crate::lang::{Agreement, BUILT_IN, Fault, GRAMMAR, Language};
use crate::load::PackFile;
use crate::model::{Format, Gender};
use crate::pack::{self, Named, Phrase, Prose};
use crate::source::{Span, Spanned, Str};
use crate::words::{fold, nearest, quoted_list};

/// Names that people give for a code.
const LANGUAGE_NAMES: [(&str, &str); 4] = [("english", "en"), ("englisch", "en"), ("german", "de"), ("deutsch", "de")];

impl Resolver<'_> {
    pub(super) fn language(&mut self, manifest: &pack::Manifest) {
        if self.format != Some(Format::Two) {
            return;
        }
        let code =
            manifest.language.as_ref().map_or(("en", manifest.title.0.span), |code| (code.0.trim(), code.0.span));
        let language = self.read_language(code.0, code.1);
        self.has_lost_language = language.is_none();
        let spanned = |value| Some(Spanned { value, span: code.1 });
        self.index.language.clone_from(&language);
        self.world.language = language.and_then(spanned);
        let texts = FxHashMap::from_iter(manifest.messages.0.iter().filter_map(|(id, text)| self.message(id, text)));
        if !texts.is_empty() {
            self.world.language = spanned(Arc::new(self.world.language().replacing(texts)));
        }
    }

    pub(super) fn agreement(
        &mut self,
        gender: Option<Gender>,
        [plural, proper]: [Option<bool>; 2],
        forms: Option<&Named<Phrase>>,
    ) -> Agreement {
        let form = |(case, form): &(Spanned<Str>, Phrase)| {
            let cases = &self.world.grammar().nouns.cases;
            let found = cases.iter().position(|known| *known == case.value);
            if found.is_none() && !self.has_lost_language {
                let error = Diagnostic::error("unknown-key", case.span, format!("there is no case `{}`", case.value));
                self.errors.push(match nearest(case, cases.iter().map(Str::as_str)) {
                    Some(near) => error.did_you_mean(near, Safety::Unsafe),
                    None => error.help(format!("this language has {}", quoted_list(cases, "and"))),
                });
            }
            Some((found?, form.0.trim().into()))
        };
        let forms = forms.map(|forms| Arc::new(forms.0.iter().filter_map(form).collect()));
        Agreement { gender, plural, proper, forms }
    }

    fn read_language(&mut self, code: &str, span: Span) -> Option<Arc<Language>> {
        let own: Vec<_> = self.files.iter().filter_map(|file| Some((file.language_name()?, &**file))).collect();
        let built_in = Language::built_in(code).filter(|_| Language::is_code(code));
        if built_in.is_none() && !(Language::is_code(code) && own.iter().any(|(name, _)| *name == GRAMMAR)) {
            self.conflict(unknown_language(code, span));
            return None;
        } else if own.is_empty() {
            return built_in.cloned();
        } else if own.iter().any(|(_, file)| !file.errors.is_empty()) {
            return None;
        }
        let texts = Vec::from_iter(own.iter().map(|&(name, file)| (name, file.source.text.as_str())));
        let faults = |faults: Vec<Fault>| self.errors.extend(faults.into_iter().map(|it| in_file(it, &own, span)));
        Language::of_files(code, &texts).map(Arc::new).map_err(faults).ok()
    }

    fn message(&mut self, id: &Spanned<Str>, Prose(text): &Prose) -> Option<(Str, Str)> {
        let language = Arc::clone(self.world.language());
        let Some(message) = language.message(id) else {
            let error = Diagnostic::error("unknown-message", id.span, format!("there is no message `{}`", id.value));
            self.errors.push(match nearest(id, Language::ids().filter(|&known| known != id.as_str())) {
                Some(near) => error.did_you_mean(near, Safety::Unsafe),
                None => error.help("`world messages` lists them"),
            });
            return None;
        };
        self.check_message(text, &message).then(|| (id.value.clone(), text.value.clone()))
    }
}

fn unknown_language(code: &str, span: Span) -> Diagnostic {
    let error = Diagnostic::error("unknown-language", span, format!("there is no language `{code}`"));
    let built_in = quoted_list(BUILT_IN.map(|it| it.0), "and");
    match LANGUAGE_NAMES.iter().find(|it| it.0 == fold(code)) {
        Some((_, code)) => error.did_you_mean(code, Safety::Safe),
        None if Language::is_code(code) => error.help(format!(
            "{built_in} are built in. Another needs `language/{GRAMMAR}`: `world init --language {code}` makes a pack with files to translate"
        )),
        None => error.help(format!("give a code of two or three letters; {built_in} are built in")),
    }
}

fn in_file(fault: Fault, files: &[(&str, &PackFile)], otherwise: Span) -> Diagnostic {
    let file = files.iter().find(|(name, _)| *name == fault.file);
    let error =
        Diagnostic::error("invalid-language", file.map_or(otherwise, |it| Span::new(it.1.id, fault.at)), fault.message);
    match fault.near.filter(|_| file.is_some()) {
        Some(near) => error.did_you_mean(&near, Safety::Unsafe),
        None => error.help("the files that `world init --language` writes explain each key and function"),
    }
}
