import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { ServiceError } from "../errors.js";
import { type Dispatch, MAX_BODY_BYTES, refusal, tooLarge, type WireReply } from "./dispatch.js";

function respond({ body, ...init }: WireReply): Response {
  return new Response(body, init);
}

/** A lost reply is `Response.error()`, as it is for `fetch`. */
export function fetchFor(dispatch: Dispatch): (request: Request) => Promise<Response> {
  const app = new Hono()
    .use(async ({ req }, next) => {
      // Signatures aren't checked, so any page open in a browser could otherwise read the store.
      if (req.header("origin") === undefined) return next();
      return respond(refusal(new ServiceError("AccessDeniedException", "Requests from web pages are refused.")));
    })
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: () => respond(refusal(tooLarge())) }))
    .all("*", async ({ req }) => {
      const { method, signal } = req.raw;
      const path = new URL(req.url).pathname;
      const reply = await dispatch({ method, path, query: req.query(), body: await req.text(), signal });
      return reply ? respond(reply) : Response.error();
    })
    // All that is left to go wrong is that the client hung up.
    .onError(() => Response.error());
  return async (request) => app.fetch(request);
}
