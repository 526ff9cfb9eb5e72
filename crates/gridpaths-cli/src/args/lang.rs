//! `--lang`: the language of explanations, errors and notes.

use std::ffi::OsString;
use std::sync::OnceLock;

use gridpaths_render::Lang;

use super::choice::one_of;

static CHOSEN: OnceLock<Lang> = OnceLock::new();

#[derive(clap::Args)]
pub(crate) struct LangArgs {
    /// The language of explanations and errors [default: from the system's locale]
    #[arg(long, global = true, value_name = "LANG", value_parser = one_of(Lang::ALL, Lang::code))]
    lang: Option<Lang>,
}

impl LangArgs {
    /// Makes this the language of the whole run.
    pub(crate) fn choose(&self) {
        if let Some(lang) = self.lang {
            CHOSEN.get_or_init(|| lang);
        }
    }

    /// What the arguments say of the language, although they cannot be parsed as a whole.
    pub(crate) fn among_bad_arguments(arguments: &[OsString]) -> Self {
        let words = arguments.iter().map(|it| it.to_string_lossy().replace('=', " "));
        let line = Vec::from_iter(words).join(" ");
        Self {
            lang: Lang::ALL.into_iter().find(|it| line.contains(&format!(" --lang {}", it.code()))),
        }
    }
}

/// The language of this run.
pub(crate) fn lang() -> Lang {
    *CHOSEN.get_or_init(|| Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()))
}
