export interface RedactionSection {
  /** Keys to mask besides the built-in ones, matched as words in any case style and at any depth. */
  mask_keys: string[];
  /** Keys whose scalar values are kept, if they pass the scan. `mask_keys` wins. */
  keep_keys: string[];
  max_value_length: number;
}

export const REDACTION_DEFAULTS: RedactionSection = {
  mask_keys: [],
  keep_keys: [],
  max_value_length: 60,
};
