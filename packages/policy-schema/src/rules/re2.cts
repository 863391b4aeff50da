// Most policies have no pattern, and `require` is the only lazy import that is synchronous.
function loadRe2(): typeof import("re2js") {
  return require("re2js");
}

export = loadRe2;
