// Stands in for SearXNG and for a chat model, over HTTP on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { after } from "node:test";

export const PAGE = { url: "https://coops.example/fees", title: "Sample fee survey", content: "Most co-ops charge 25 a month. <b>Bold</b> claim." };

/** What the model says, by the shape of answer that it is asked for. */
function written({ messages, response_format }) {
  const wanted = response_format.json_schema.schema.properties;
  if (wanted.translation) return { translation: `<b>Sample</b> in ${JSON.parse(messages[1].content).language}` };
  if (wanted.queries) return { queries: ["co-op membership fees"] };
  if (wanted.sourceIds) return { brief: "Find the fees of other co-ops.", sourceIds: [JSON.parse(messages[1].content).sources[0].id] };
  const findings = [{ text: "The usual fee is 25 a month.", url: PAGE.url }, { text: "Invented.", url: "https://fake.example" }];
  return { title: "What co-ops charge", summary: "Fees are modest.", findings, caveats: ["One survey only."] };
}

/** `queries` holds every search so far. While `stalls` is set, searches never answer. */
export async function startOutside() {
  const outside = { queries: [], stalls: false };
  const server = createServer(async (request, response) => {
    const send = (body) => response.setHeader("content-type", "application/json").end(JSON.stringify(body));
    if (request.method === "POST") {
      const message = { role: "assistant", content: JSON.stringify(written(await json(request))) };
      return send({ choices: [{ index: 0, message, finish_reason: "stop" }] });
    }
    outside.queries.push(new URL(request.url, outside.url).searchParams.get("q"));
    if (!outside.stalls) send({ results: [PAGE], unresponsive_engines: [] });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close().closeAllConnections());
  outside.url = `http://127.0.0.1:${server.address().port}`;
  return outside;
}
