export { type PlaygroundOptions, type PlaygroundServer, startPlayground } from "./server.js";
