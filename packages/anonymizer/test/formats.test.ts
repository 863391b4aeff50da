import { describe, expect, it } from "vitest";
import { anonymizer, expectHidden, expectKind, lines } from "./marked.js";

// Built at run time, so that no scanner of repositories takes them for real keys.
const key = (prefix, length) => prefix + "Ab3dE6gH9jK2mN5pQ8sT1vW4yZ7".repeat(4).slice(0, length);

const BY_KIND = {
  email: lines(`
    请发到⟦lin.hao@foxmail.com⟧谢谢
    😀😀😀 mail ⟦kim@gmail.com⟧ now
    <⟦o'neil+news@mail.example.co.uk⟧>, or ⟦josé@correo.es⟧.
    ⟦ｋｉｍ＠ｅｘａｍｐｌｅ．ｃｏｍ⟧
    write to ⟦jane dot doe at gmail dot com⟧ or ⟦jane[at]example[dot]org⟧`),
  phone: lines(`
    手机⟦１３９１２３４５６７８⟧
    call ⟦4155550132⟧ or ⟦4155550133⟧, ok?
    ⟦13912345678⟧/⟦139 1234 5679⟧，⟦+86 139-1234-5670⟧
    ⟦(415) 555-0132 x204⟧ and ⟦+44 (0)20 7946 0958⟧
    fax ⟦01.42.68.53.00⟧, or ⟦0412 345 678⟧ after 5
    my cell is ⟦555-0199⟧
    座机⟦010-65529988⟧，号码是⟦幺三九幺二三四五六七八⟧
    it's ⟦four one five five five five zero one three two⟧.`),
  card: lines(`
    ⟦2223003122003222⟧
    卡号 ⟦6212345678901234569⟧
    ⟦4111 1111 1111 1111⟧ 12/27
    ⟦4111-1111-1111-1111⟧ and ⟦3782 822463 10005⟧
    ⟦4111111111111111⟧ ⟦5555555555554444⟧
    for the order: ⟦4111 1111 1111 1111⟧, for my booking, ⟦5555555555554444⟧
    pay the order with ⟦4111111111111111⟧
    my card number is ⟦4111 1111 1111 1112⟧`),
  iban: lines(`
    ⟦DE89 3704 0044 0532 0130 00⟧
    send to ⟦GB82WEST12345698765432⟧ today
    ⟦be68 5390 0754 7034⟧ then call`),
  gov_id: lines(`
    身份证⟦11010519491231002X⟧谢谢
    ⟦110105 19491231 002x⟧
    a⟦11010519491231002X⟧b
    mistyped: ⟦110105194912310021⟧
    ⟦219-09-9999⟧, or ssn ⟦219099999⟧
    ⟦AB 12 34 56 C⟧ and NHS number ⟦943 476 5919⟧
    passport no. ⟦X1234567⟧ expires 2031-04-09
    护照号码：⟦EA1234567⟧
    ⟦A123456(3)⟧, ⟦A123456789⟧, ⟦12345678Z⟧`),
  long_id: lines(`
    流水⟦202603141530001234⟧已处理
    member no. ⟦4471902⟧ paid with ⟦gift_card_5512093⟧`),
  birth_date: lines(`
    I was born on ⟦March 3rd, 1990⟧ and fly on March 9th, 2026
    {"dob":"⟦1985-07-12⟧","date":"2026-05-20"}
    出生日期：⟦1985年6月3日⟧，她⟦1990年1月⟧出生`),
  ip: lines(`
    ⟦::ffff:203.0.113.9⟧
    from ⟦203.0.113.9⟧:8080 and [⟦2001:db8::8a2e:370:7334⟧].
    地址是⟦198.51.100.7⟧吗`),
  url: lines(`
    see ⟦https://example.com/u/kim?x=1⟧.
    (⟦www.example.org⟧)，打开⟦example.com/a⟧看看`),
  plate: lines(`
    车牌⟦粤B·12345⟧和⟦京AD12345⟧
    license plate ⟦7ABC123⟧ is blue`),
  secret: [
    ...lines(`
      my password is ⟦Tulip#4821⟧
      我的密码是⟦Tulip4821⟧
      验证码是⟦482913⟧
      ⟦482913⟧是验证码，⟦551209⟧是我的验证码
      my PUK code is ⟦83920174⟧，PUK码⟦12093847⟧
      密码⟦abc12345⟧别告诉别人
      the pin is ⟦4821⟧ and my password is ⟦sunshine⟧.
      the password for my account is ⟦hunter2!⟧
      ⟦482913⟧ is your verification code
      wifi password: ⟦correct horse battery staple⟧
      {"newPassword":"⟦open sesame⟧","api_key":"⟦abcd1234efgh⟧"}
      PGPASSWORD=⟦s3cret⟧ psql`),
    `密钥在这⟦${key("sk-", 40)}⟧别泄露`,
    `⟦${key("ghp_", 36)}⟧ and ⟦AKIA${"QWERTY12".repeat(2)}⟧`,
    `Authorization: Bearer ⟦${key("eyJ", 20)}.${key("", 30)}.${key("", 20)}⟧`,
    `⟦${["-----BEGIN PRIVATE", "KEY-----\n"].join(" ")}${key("", 64)}\n-----END PRIVATE KEY-----⟧ done`,
  ],
};

describe.each(Object.entries(BY_KIND))("%s", (kind, cases) => {
  it.each(cases)("%j", (marked) => expectKind(kind, marked));
});

it("hides the password of a connection string, and with every kind the whole of it", () => {
  expectHidden("postgres://app:⟦Zq8vLm2wXr⟧@db.invalid/shop", { kinds: ["secret"] });
  expectHidden("⟦postgres://app:Zq8vLm2wXr@db.invalid/shop⟧");
});

it.each(
  lines(`
    the score was 0.314159265358979
    moved to 2026-03-14 15:30
    build web-us-20260415-07 failed
    use std::vector here
    Flight UA 1523 departs at 10:45 from gate 72 and costs $1,249.00
    version 10.2.14.1 fixed CVE-2024-31337 in commit 9fceb02d0ae598e95dc970b74767f19372d61af8
    request 550e8400-e29b-41d4-a716-446655440000 took 1250000 ms
    in 2019 2020 2021 2022, between 2019-2024
    look at logo@2x.png and @param in index.js:12:5
    坐地铁2号线，走路5分钟，共计1288元`),
)("leaves %j alone", (text) => expectHidden(text));

it.each(
  lines(`
    order number 4111111111111111 shipped
    订单号4111111111111111已发货，单号110105194912310021
    ticket 219-09-9999 was closed at 1767225600000
    gift card 6276644 has 1234567890123456 points
    I forgot my password and the password reset link is broken.
    My password is expired. The password is too short. Password: required
    Password must be 8-20 characters, and the PIN is 4 digits.
    The secret is patience, the token is invalid and max_tokens: 4096
    password: process.env.DB_PASSWORD, token: TokenType, pin 1.4.2
    my passport expires on 2031-04-09 and the passport fee is 165000
    忘记密码了怎么办？密码必须是8位以上。验证码已发送，身份证丢了。`),
)("keeps %j whole in a user's own memory", (text) => {
  expect(anonymizer.mask(text, { kinds: ["secret", "card", "gov_id"] })).toBe(text);
});

describe("disguises", () => {
  const values = ["13912345678", "kim@example.com", "4111111111111111", "11010519491231002X", "219-09-9999"];
  const disguises = {
    "full-width characters": (value) => value.replace(/./g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0)),
    "zero-width characters": (value) => [...value].join("\u200b"),
    "soft hyphens and joiners": (value) => `${value.slice(0, 3)}\u00ad\u2060${value.slice(3)}`,
    "mathematical digits": (value) => value.replace(/\d/g, (digit) => String.fromCodePoint(0x1d7ce + Number(digit))),
  };
  it.each(Object.entries(disguises))("%s hide no value and move no offset", (_, disguise) => {
    for (const value of values) expectHidden(`👩‍👩‍👧\u200b好的⟦${disguise(value)}⟧\u200b谢谢`);
  });
});
