//! Sends plain-text email through the operator's SMTP server.

use std::{fmt, time::Duration};

use lettre::{
    AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{
        Mailbox,
        header::{ContentType, HeaderName, HeaderValue},
    },
    transport::smtp::{self, extension::ClientId},
};
use reqwest::Url;

const DEADLINE: Duration = Duration::from_secs(30);

/// None of these quotes an address, a password or a server's reply, so each is fit for the log.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MailError {
    #[error(
        "expected smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required or smtp://HOST:PORT"
    )]
    BadUrl,
    #[error("it would send a password unencrypted. Use smtps://, or add ?tls=required")]
    PasswordInTheClear,
    #[error("expected an address such as Waggle <waggle@example.org>")]
    BadSender,
    #[error("the message cannot be sent to that address")]
    BadRecipient,
    #[error("the mail server refused, with code {0}")]
    Refused(String),
    #[error("the mail server asked to try later, with code {0}")]
    Deferred(String),
    #[error("no secure connection to the mail server could be made")]
    Tls,
    #[error("the mail server could not be reached, or did not answer in time")]
    Unreachable,
}

impl MailError {
    /// Whether trying again would get the same answer.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::BadRecipient | Self::Refused(_))
    }
}

pub struct Letter {
    /// The same for every attempt, so that a mailbox can drop a repeat.
    pub id: String,
    pub to: String,
    pub subject: String,
    pub body: String,
    /// An address that unsubscribes on a POST, as RFC 8058 has it.
    pub unsubscribe: Option<String>,
}

#[derive(Clone)]
pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
}

impl Mailer {
    pub fn new(url: &str, from: &str) -> Result<Self, MailError> {
        crate::http::install_crypto();
        let address = Url::parse(url).map_err(|_| MailError::BadUrl)?;
        check_encrypted(&address)?;
        let mut builder =
            AsyncSmtpTransport::<Tokio1Executor>::from_url(url).map_err(|_| MailError::BadUrl)?;
        let from: Mailbox = from.parse().map_err(|_| MailError::BadSender)?;
        // Google's relay refuses a greeting with an IP address. A path in the URL names another domain to greet with.
        let sender = Url::parse(&format!("http://{}", from.email.domain())).ok();
        if let Some(domain) = sender.as_ref().and_then(Url::domain).filter(|_| address.path().len() <= 1) {
            builder = builder.hello_name(ClientId::Domain(domain.into()));
        }
        Ok(Self { transport: builder.build(), from })
    }

    pub async fn send(&self, letter: Letter) -> Result<(), MailError> {
        in_time(self.transport.send(self.compose(letter)?)).await.map(drop)
    }

    /// Connects and signs in, and sends nothing.
    pub async fn check(&self) -> Result<(), MailError> {
        in_time(self.transport.test_connection()).await?.then_some(()).ok_or(MailError::Unreachable)
    }

    fn compose(&self, letter: Letter) -> Result<Message, MailError> {
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut message = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, letter.to.parse().map_err(|_| MailError::BadRecipient)?))
            .subject(letter.subject.split_whitespace().collect::<Vec<_>>().join(" "))
            .message_id(Some(format!("<{}@{}>", letter.id, self.from.email.domain())))
            .raw_header(header("Auto-Submitted", "auto-generated".into()))
            .header(ContentType::TEXT_PLAIN);
        if let Some(url) = letter.unsubscribe {
            message = message
                .raw_header(header("List-Unsubscribe", format!("<{url}>")))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into()));
        }
        message.body(letter.body).map_err(|_| MailError::BadRecipient)
    }
}

async fn in_time<T>(exchange: impl Future<Output = Result<T, smtp::Error>>) -> Result<T, MailError> {
    let outcome = tokio::time::timeout(DEADLINE, exchange).await.map_err(|_| MailError::Unreachable)?;
    outcome.map_err(|error| match error.status() {
        Some(code) if error.is_permanent() => MailError::Refused(code.to_string()),
        Some(code) => MailError::Deferred(code.to_string()),
        None if error.is_tls() => MailError::Tls,
        None => MailError::Unreachable,
    })
}

/// A password may travel in the clear only within this computer.
fn check_encrypted(url: &Url) -> Result<(), MailError> {
    let encrypted = url.scheme() == "smtps" || url.query() == Some("tls=required");
    let local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    if url.password().is_some() && !encrypted && !local { Err(MailError::PasswordInTheClear) } else { Ok(()) }
}

/// The transport holds the password.
impl fmt::Debug for Mailer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mailer").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROM: &str = "Waggle <waggle@example.org>";

    #[test]
    fn a_password_needs_encryption_unless_the_server_is_this_computer() {
        let check = |url| check_encrypted(&Url::parse(url).unwrap());
        assert_eq!(check("smtp://ada:secret@mail.example.org"), Err(MailError::PasswordInTheClear));
        assert_eq!(check("smtp://ada:secret@mail.example.org?tls=required"), Ok(()));
        assert_eq!(check("smtps://ada:secret@mail.example.org"), Ok(()));
        assert_eq!(check("smtp://ada:secret@localhost:2525"), Ok(()));
    }

    #[test]
    fn a_line_break_in_a_subject_starts_no_header() {
        let (to, subject) = ("ada@example.org".into(), "Hello\r\nBcc: eve@example.org".into());
        let letter = Letter { id: "1".into(), to, subject, body: "Text".into(), unsubscribe: None };
        let message = Mailer::new("smtp://localhost", FROM).unwrap().compose(letter).unwrap();
        let text = String::from_utf8(message.formatted()).unwrap();
        assert!(text.contains("\r\nSubject: Hello Bcc: eve@example.org\r\n"), "{text}");
    }
}
