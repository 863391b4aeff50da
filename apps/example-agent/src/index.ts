export { type Conversation, type Model, startConversation } from "./agent.js";
export { chat } from "./chat.js";
export { renderStory } from "./demo/render.js";
export { playStory, type Story } from "./demo/story.js";
export { openModel } from "./model.js";
export { EXAMPLE_POLICIES } from "./policies.js";
export { Studio } from "./studio/studio.js";
