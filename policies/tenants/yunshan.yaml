# yaml-language-server: $schema=../../packages/policy-schema/policy.schema.json
#
# 云山旅行：说中文的订票助手。所有助手共用对同一位旅客的了解。
# A Chinese-speaking travel agency, whose agents all share what they know of a traveller.
version: 1
tenant: yunshan
extends: ../baseline.yaml

tools:
  side_effects: ["book_*", "refund_*", change_ticket]
  handoff: [transfer_to_human, transfer_to_branch]
  failure:
    # 这些接口出错时仍返回 200。These APIs report failure inside a successful reply.
    fields: { 状态: 失败 }
    prefixes: [Error, 错误, 失败, 系统繁忙]
    code: err_code

redaction:
  mask_keys: [会员号, 乘车人]
  keep_keys: [seat_class, ticket_type]

anonymizer:
  personal: [phone, member_no] # 手机号和会员号在旅客自己的记忆里也要遮盖。Masked in the traveller's own memory too.
  patterns:
    member_no: 'YS\d{8}'

labels:
  default: { memory_scope: global } # 旅客只需说一次。A traveller says it once, and every agent knows.
