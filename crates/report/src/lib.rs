//! Facts in; a report as HTML or Markdown out.
