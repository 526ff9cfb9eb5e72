//! Why there is no answer, as the site needs to know it.

use gridpaths::{ErrorKind, Message, Remedy, Verbatim};
use gridpaths_render::Lang;
use serde::{Serialize, Serializer};
use wasm_bindgen::JsValue;

pub(crate) type Result<T> = std::result::Result<T, PageError>;

const MODULUS: &str = "modulus";
const SMALLER: &str = "smaller";

/// An error with the field that it belongs to. JavaScript catches it as JSON text.
#[derive(Debug, Default, Serialize)]
pub struct PageError {
    #[serde(serialize_with = "as_text")]
    pub(crate) message: Message,
    /// The name of the rule or other field that is wrong, if it is not the input.
    pub(crate) field: Option<String>,
    /// The line and the character in the input, both counted from 1.
    pub(crate) place: Option<[u64; 2]>,
    /// The ways out, which the site words in terms of its own buttons.
    pub(crate) remedies: Vec<&'static str>,
}

fn as_text<S: Serializer>(message: &Message, out: S) -> std::result::Result<S::Ok, S::Error> {
    out.serialize_str(message)
}

impl PageError {
    pub(crate) fn in_field(self, field: &str) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    /// For a job that a modulus cannot help: it has one already, or it is the reading of a grid,
    /// which the site always holds whole.
    pub(crate) fn without_modulus(mut self) -> Self {
        self.remedies.iter_mut().filter(|it| **it == MODULUS).for_each(|it| *it = SMALLER);
        self
    }

    pub(crate) fn translated(self, lang: Lang) -> Self {
        Self { message: lang.translate(&self.message).to_message(), ..self }
    }
}

impl From<Message> for PageError {
    fn from(message: Message) -> Self {
        Self { message, ..Self::default() }
    }
}

impl From<serde_json::Error> for PageError {
    fn from(error: serde_json::Error) -> Self {
        error.to_message().into()
    }
}

impl From<gridpaths::Error> for PageError {
    fn from(error: gridpaths::Error) -> Self {
        let remedies = error.remedies().iter().filter_map(|remedy| match remedy {
            Remedy::Modulus => Some(MODULUS),
            Remedy::FriendlyModulus => Some("friendlyModulus"),
            Remedy::SmallerGrid | Remedy::SmallerWindow => Some(SMALLER),
            Remedy::Format => Some("format"),
            Remedy::Problem => Some("problem"),
            Remedy::Numbers => Some("numbers"),
            _ => None,
        });
        let mut remedies = Vec::from_iter(remedies);
        if remedies.is_empty() && error.kind() == ErrorKind::Limit {
            remedies.push(SMALLER);
        }
        Self {
            place: error.place().map(|place| [place.line(), place.column()]),
            remedies,
            ..error.wording().clone().into()
        }
    }
}

impl From<gridpaths_render::Error> for PageError {
    fn from(error: gridpaths_render::Error) -> Self {
        match error {
            gridpaths_render::Error::Library(error)
            | gridpaths_render::Error::TableOutOfReach(error) => error.into(),
            _ => error.to_message().into(),
        }
    }
}

impl From<PageError> for JsValue {
    fn from(failure: PageError) -> Self {
        serde_json::to_string(&failure).unwrap_or_default().into()
    }
}
