//! The language of explanations.

/// A language in which explanations are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Lang {
    En,
    Ko,
}

#[derive(clap::Args)]
pub(crate) struct LangArgs {
    /// The language of explanations [default: from the system's locale]
    #[arg(long, value_name = "LANG")]
    lang: Option<Lang>,
}

impl LangArgs {
    pub(crate) fn get(&self) -> Lang {
        self.lang.unwrap_or_else(|| {
            let locale = sys_locale::get_locale().unwrap_or_default();
            if locale.split('-').next() == Some("ko") { Lang::Ko } else { Lang::En }
        })
    }
}
