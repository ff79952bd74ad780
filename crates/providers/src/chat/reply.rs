//! Puts a reply together, from one JSON body or from a stream of server-sent events.

use std::{collections::BTreeMap, io::Cursor, pin::pin};

use futures_util::{Stream, StreamExt, stream};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use sse_stream::SseStream;

use super::{ChatError, Reply, ToolCall, thoughts::Thoughts};

#[derive(Deserialize)]
struct Completion {
    choices: Option<Vec<Choice>>,
    /// Gateways report a failure here once they have sent 200.
    error: Option<Value>,
}

#[derive(Deserialize)]
struct Choice {
    message: Option<Piece>,
    delta: Option<Piece>,
    finish_reason: Option<String>,
}

#[derive(Deserialize)]
struct Piece {
    /// A string, or from Mistral a list of parts.
    content: Option<Value>,
    reasoning_content: Option<String>,
    /// Ollama's and vLLM's name for it. They do not want it back.
    reasoning: Option<Value>,
    refusal: Option<String>,
    tool_calls: Option<Vec<CallPiece>>,
}

#[derive(Deserialize)]
struct CallPiece {
    index: Option<usize>,
    id: Option<String>,
    function: Option<FunctionPiece>,
    extra_content: Option<Value>,
}

#[derive(Default, Deserialize)]
struct FunctionPiece {
    name: Option<String>,
    /// A string of JSON by the standard, an object from some servers.
    arguments: Option<Value>,
}

#[derive(Default)]
pub(super) struct Assembly {
    /// The server has said that nothing more will come.
    done: bool,
    text: Thoughts,
    reasoning: Option<String>,
    /// It has reasoned in a field or part of its own.
    reasoned: bool,
    calls: Vec<ToolCall>,
    /// From a stream's index to the place in `calls`.
    places: BTreeMap<usize, usize>,
    declined: bool,
    finish_reason: Option<String>,
}

impl Assembly {
    pub fn whole(&mut self, body: &[u8], on_text: &mut impl FnMut(&str)) -> Result<(), ChatError> {
        self.done = true;
        self.add(body, on_text)
    }

    pub async fn events(
        &mut self,
        body: impl Stream<Item = Result<Vec<u8>, ChatError>>,
        on_text: &mut impl FnMut(&str),
    ) -> Result<(), ChatError> {
        // Some servers leave out the blank line that ends the last event.
        let ended = body.chain(stream::iter([Ok(b"\n\n".to_vec())])).map(|bytes| bytes.map(Cursor::new));
        let mut events = pin!(SseStream::from_bytes_stream(ended));
        while !self.done
            && let Some(event) = events.next().await
        {
            let event = event.map_err(|error| match error {
                sse_stream::Error::Body(cause) => {
                    cause.downcast().map_or(ChatError::BrokeOff, |cause| *cause)
                }
                _ => ChatError::BrokeOff,
            })?;
            for line in event.data.as_deref().unwrap_or_default().lines() {
                match line.trim() {
                    "[DONE]" => self.done = true,
                    "" => {}
                    data => self.add(data.as_bytes(), on_text)?,
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, json: &[u8], on_text: &mut impl FnMut(&str)) -> Result<(), ChatError> {
        let completion: Completion = serde_json::from_slice(json).map_err(|_| ChatError::Malformed)?;
        if completion.error.is_some() {
            return Err(ChatError::BrokeOff);
        }
        let Some(choice) = completion.choices.into_iter().flatten().next() else { return Ok(()) };
        self.finish_reason = choice.finish_reason.or(self.finish_reason.take());
        let Some(piece) = choice.delta.or(choice.message) else { return Ok(()) };
        self.declined |= piece.refusal.is_some_and(|refusal| !refusal.is_empty());
        let parts = match piece.content {
            Some(Value::String(text)) => vec![text],
            Some(Value::Array(parts)) => {
                self.reasoned |= parts.iter().any(|part| part["type"] == "thinking");
                let texts = parts.iter().filter(|part| part["type"] == "text");
                texts.filter_map(|part| part["text"].as_str().map(String::from)).collect()
            }
            None => Vec::new(),
            Some(_) => return Err(ChatError::Malformed),
        };
        // PostgreSQL cannot store a NUL.
        let said = self.text.add(&parts.concat().replace('\0', ""));
        if !said.is_empty() {
            on_text(said);
        }
        self.reasoned |= piece.reasoning.is_some_and(|reasoning| reasoning != "");
        if let Some(reasoning) = piece.reasoning_content {
            self.reasoned |= !reasoning.is_empty();
            self.reasoning.get_or_insert_default().push_str(&reasoning);
        }
        piece.tool_calls.into_iter().flatten().for_each(|call| self.add_call(call));
        Ok(())
    }

    fn add_call(&mut self, piece: CallPiece) {
        let id = piece.id.filter(|id| !id.is_empty());
        let function = piece.function.unwrap_or_default();
        let name = function.name.filter(|name| !name.is_empty());
        let continued = match piece.index {
            Some(index) => self.places.get(&index).copied(),
            None => self.calls.len().checked_sub(1).filter(|_| name.is_none()),
        };
        // Some servers give every call the index 0, and tell them apart by id alone.
        let continued = continued.filter(|&place| id.as_ref().is_none_or(|id| *id == self.calls[place].id));
        let place = continued.unwrap_or_else(|| {
            let id = id.unwrap_or_else(|| format!("call_{}", self.calls.len()));
            self.calls.push(ToolCall { id, ..ToolCall::default() });
            self.calls.len() - 1
        });
        self.places.extend(piece.index.map(|index| (index, place)));
        let call = &mut self.calls[place];
        if let Some(name) = name {
            call.name = name;
        }
        call.extra = piece.extra_content.or(call.extra.take());
        match function.arguments {
            Some(Value::String(text)) => call.arguments += &text,
            Some(object) => call.arguments = object.to_string(),
            None => {}
        }
    }

    pub fn has_reasoned(&self) -> bool {
        self.reasoned || self.text.seen
    }

    pub fn finish(self) -> Result<Reply, ChatError> {
        let text = self.text.finish();
        match self.finish_reason.as_deref() {
            _ if self.declined => Err(ChatError::Declined),
            Some("content_filter") => Err(ChatError::Declined),
            None if !self.done => Err(ChatError::BrokeOff),
            None if text.is_empty() && self.calls.is_empty() => Err(ChatError::Malformed),
            reason => Ok(Reply {
                cut_short: reason == Some("length"),
                text,
                tool_calls: self.calls,
                reasoning: self.reasoning,
            }),
        }
    }
}

/// The JSON object in a reply. Small models put it in a code fence.
pub(super) fn object_in<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::Deserializer::from_str(&text[text.find('{')?..]).into_iter().next()?.ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streamed(stream: &str, chunk: usize) -> Result<Reply, ChatError> {
        let mut assembly = Assembly::default();
        let body =
            futures_util::stream::iter(stream.as_bytes().chunks(chunk).map(|bytes| Ok(bytes.to_vec())));
        futures_util::FutureExt::now_or_never(assembly.events(body, &mut |_| {})).unwrap()?;
        assembly.finish()
    }

    #[test]
    fn a_stream_reads_the_same_wherever_it_is_cut() {
        let stream = ": ping\r\n\r\ndata: {\"choices\":[{\"delta\":{\"content\":\"蜂 \"}}]}\r\n\r\n\
                      data:{\"choices\":[{\"delta\":{\"content\":\"bee\"},\"finish_reason\":\"stop\"}]}\n\n\
                      data: {\"choices\":[],\"usage\":{}}\n\ndata: [DONE]\n\n";
        for chunk in 1..=stream.len() {
            assert_eq!(streamed(stream, chunk).unwrap().text, "蜂 bee");
        }
    }

    #[test]
    fn calls_that_share_an_index_are_told_apart_by_id() {
        let call = |id| {
            let call = serde_json::json!({ "index": 0, "id": id, "function": { "name": "vote", "arguments": "{}" } });
            format!("data: {{\"choices\":[{{\"delta\":{{\"tool_calls\":[{call}]}}}}]}}\n\n")
        };
        let reply = streamed(&[call("a"), call("b"), "data: [DONE]\n".into()].concat(), 64).unwrap();
        assert_eq!(reply.tool_calls.iter().map(|call| &call.id[..]).collect::<Vec<_>>(), ["a", "b"]);
    }

    #[test]
    fn an_object_is_found_inside_a_fence() {
        let text = "Here:\n```json\n{\"a\": \"}\"}\n```";
        assert_eq!(object_in::<Value>(text), Some(serde_json::json!({ "a": "}" })));
    }
}
