// What a policy does, written naively from its documentation, to hold the planner and the diff against.
const CLASSES = ["public", "internal", "restricted"];
const SCOPES = ["private", "team", "global"];

const matches = (patterns, tool) =>
  [tool, tool.replace(/^mcp__.+?__/, "")].some((name) =>
    patterns.some((pattern) => (pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern)),
  );

/** How far a turn is saved (0 to 2), which of its calls with it, and how widely it can be read (higher is wider). */
export function referenceWrite(policy, agent, turn) {
  const skipped = { save: 0 };
  const entry = policy.agents ? policy.agents[agent] : {};
  if (!entry) return skipped;
  const { tools, gates, labels } = policy;
  const isBusiness = ({ tool }) => ![tools.ignore, tools.skills, tools.handoff].some((list) => matches(list, tool));
  const business = turn.steps.filter(isBusiness);
  const facts = {
    note: Boolean(turn.note),
    notable: Boolean(turn.notable),
    side_effect: business.some(({ tool }) => matches(tools.side_effects, tool)),
    tool_failed: business.some(({ ok }) => !ok),
    skill_loaded: Boolean(turn.skillLoaded) || turn.steps.some(({ tool }) => matches(tools.skills, tool)),
  };
  const holds = (when, steps, classification) =>
    Object.entries(when).every(([key, wanted]) => {
      if (key === "min_tools") return business.length >= wanted;
      if (key === "tool") return steps.some(({ tool }) => matches(wanted, tool));
      if (key === "agent") return wanted.includes(agent);
      return key === "classification" ? wanted.includes(classification) : facts[key] === wanted;
    });
  const rank = (name, scale, strictest, classification) => {
    const set = Object.values(labels.rules).filter(
      (rule) => rule.set[name] && holds(rule.when, turn.steps, classification),
    );
    if (set.length > 0) return strictest(...set.map((rule) => scale.indexOf(rule.set[name])));
    return scale.indexOf(entry.labels?.[name] ?? labels.default[name]);
  };

  const own = rank("data_classification", CLASSES, Math.max);
  const classification = turn.labels?.data_classification ?? CLASSES[own];
  if (CLASSES.indexOf(classification) < own) return skipped;
  const scope = rank("memory_scope", SCOPES, Math.min, classification);
  const type = turn.steps.some(({ tool }) => matches(tools.handoff, tool)) ? "handoff" : (turn.replyType ?? "normal");
  const says = Object.values(gates.rules)
    .filter(({ when, save }) => holds(when, save === "never" ? turn.steps : business, classification))
    .map(({ save }) => save);
  if (!gates.reply_types.includes(type) || says.includes("never") || says.length === 0) return skipped;
  const shared =
    says.includes("shared") && policy.shared.enabled && classification !== "restricted" && business.length > 0;
  return {
    save: shared ? 2 : 1,
    scope: scope === 1 && !entry.team ? 0 : scope,
    openness: 2 - CLASSES.indexOf(classification),
    calls: turn.steps.map(isBusiness),
  };
}

export function referenceRead(policy, agent, record) {
  const entry = policy.agents ? policy.agents[agent] : {};
  if (!entry) return false;
  const { memory_scope, data_classification, owner } = record ?? policy.namespaces.unlabelled;
  const allowed = entry.allowed_classifications ?? policy.read.default_limits.allowed_classifications;
  const belongs = owner !== undefined && owner === (memory_scope === "team" ? entry.team : agent);
  return (
    allowed.includes(data_classification) && (memory_scope === "global" || belongs || entry.reads_every_scope === true)
  );
}
