// Whether words about forgetting are an order, which the model can't tell from the few roles that it sees.
// Each rule reads a sentence with "▸" set before the verb of the request.
import { type Rule, regex } from "../volatile/rule.js";
import { CUE_WORDS } from "./request-words.js";

const SAYS =
  /\b(?:ask(?:ed|ing|s)?|tell(?:ing|s)?|told|sa(?:id|ys?|ying)|want(?:ed|ing|s)?|need|meant?|expect|think|believe|sure)\b/;

const FILLER = regex`just|now|please|pls|plz|kindly|also|do|actually|maybe|completely|totally|permanently|simply|ok|okay|hey|oh|yes|yeah|well|btw|um|omg|ugh|oops|lol|sorry|wait|no|seriously|honestly|right|alright|anyway|thanks|quickly|really|probably|better|go|on second thoughts?`;
/** All that may stand before the verb of an order. Listing what may not would never end. */
const ORDER = regex`(?:^\W{0,3}|[,:;—–(…-] ?|\b(?:(?<!(?:n't|not|never) (?:\w{1,10} ){1,2})and|but|so|then|please|pls|plz|kindly|let'?s|(?:can|could|would|will) (?:you|u|ya|we)|why (?:don't you|not)|how about (?:you|we)
  |(?<=^|[,:;] |\b(?:and|but|so|then|if|wish|hope|chance|i think|${FILLER}) )(?:you|u)(?:'d better|'ll| can| could| would| should| must| may| will| need to| have to| gotta| ought to| really should| might as well)|(?:rather|request|ask|demand|insist|sure|prefer|best|mind)(?: that| if)? you
  |(?:want|need|like|love|ask|asking|telling|prefer|beg|begging|get|possible)(?: for)? (?:you|u) to|(?:time|free|sure|like|want|able|way|kind as|best) to|favou?r|help me|let's have you) )(?:${FILLER} ){0,4}`;

/** The same before 把. Anything else there is whoever did the deleting: 医院把我的记录删了. */
const CHINESE_ORDER = regex`(?:^|[，：；！ 你您请了吧啊]|麻烦|[帮给替]我|帮忙|拜托|没事|我[想要]|希望|需要|要求)(?:[先就都也再能要得快那并]|还是|可以|可不可以|能不能|能否|赶[紧快]|直接|顺便|现在|马上|立[刻即]|然后|另外|最好|务必|一定|彻底|记得|但是?|不过|所以){0,3}`;

/** From the model's own lists, so that no word can start a deletion and escape these rules. */
function erasingWords(form: RegExp): RegExp {
  const words = `${CUE_WORDS.forget} ${CUE_WORDS.erase} ${CUE_WORDS.remove}`.split(/\s+/);
  const matching = words.filter((word) => form.test(word)).map((word) => word.replaceAll("_", " "));
  return new RegExp(matching.join("|"));
}

const ERASE = regex`${erasingWords(/^(?!you_|\w*(?:ed|ing|ion|ure|ten|gone)$)\w/)}\b`;
const ERASED = regex`${erasingWords(/(?:ed|ten|gone)$/)}\b`;
const ERASING = regex`${erasingWords(/ing$/)}\b`;
const CHINESE_ERASE = erasingWords(/^\W/);
const NOT = /n't|\b(?:not|never|dont|didnt|wont|cant|cannot)/;
/** A word that the verb depends on. Without one, it opens an order that lacks its comma: "I said I smoke delete that". */
const GOVERNED = regex`(?:(?:${NOT}|\b(?:did|do|does))(?: [\w']{1,15}){0,3}
  |(?:\b(?:to|i|you|u|we|he|she|they|will|(?<!you |u )(?:would|may|might|could|can|should))|'ll)(?: (?:ever|just|also|\w{1,12}ly))?) `;
/** What makes an order of "…deleted from your memory". */
const WISH = regex`\b(?:want|needs?|like|love|prefer|rather|wish|should|must|can|could|has to|is to|are to|ought|better|best|please|pls|sure|ensure|consider|get|request|ask|demand)\b`;
/** A refusal, a ban or a fear. 别 is also the end of words such as 性别. */
const CHINESE_DENIAL = regex`(?:没有?|不是|不会|谁|并非|不想|不希望|不打算|不需要|不准|不许|不得|不应?该|(?<!能)不能|(?<!可)不可以?|不必|不用|不要|(?<![性特分区级告类识])别|[勿甭莫]|禁止|无[需须]|舍不得|(?:怕|担心)[你您])`;

/** A condition that is only manners, or holds whenever there is anything to delete. */
const IDLE_CONDITION = regex`if (?:so|possible|it's|it is|its|that's|there|not|(?:you|u)(?:'ve|'d)? (?:still |already )?(?:ha|can|could|would|do|sav|stor|remem|know|kept|got|not|wr|forgot\b))
  |i[fs] (?:[\w']{1,15} ){1,4}(?:still|saved|stored)|if i (?:ever )?(?:told|said|mentioned|gave|shared)|when you (?:can|get a|have a)|before (?:we|i forget|anything)`;

/** Where one of these holds, nothing is deleted. The turn may still be off the record, which costs less if it is wrong. */
export const NO_ORDER: readonly Rule[] = [
  {
    name: "a request that is denied",
    pattern: regex`(?:\b(?:not|never|nobody|no one|who|dont|didnt)|n't) (?:\w{1,10} )?${SAYS}(?:(?! (?:so|and|but|please) )[^,▸]){0,40}▸(?:${ERASE}|${ERASED}|${ERASING})
      |\b(?:no (?:need|reason)|hate|hurry|rush) (?:for you )?to ▸${ERASE}
      |${NOT}, [^,▸]{1,40}, ▸${ERASE}|▸.{0,30}${NOT} to ${ERASE}|${NOT} (?:(?:\w{1,10} ){0,3}(?:be|get) )?▸${ERASED}
      |${NOT} (?:ever )?(?:stop ▸|▸(?:pretend|act)\b|(?:take|leave) [^,▸]{1,60} out of (?:your )?▸)
      |${CHINESE_DENIAL}[^，的事了▸]{0,4}(?:[把将从][^，▸]{1,24})?▸${CHINESE_ERASE}|(?:别|不要)▸当|(?:别|不要|不能|不可以?)不▸|don't just ▸`,
    example: "I never told you to ▸delete what you know about my dog.",
    nearMiss: "I don't want you to ▸remember my ex any more.",
  },
  {
    name: "a complaint that something was not kept",
    pattern: regex`\b(?:(?:did|does|has|have|is|was|ca|could|wo)n'?t|(?:did|does|has|have) not|(?:do|did|have) you not|failed to|you never) (?:\w{1,10} )?▸(?:sav|rememb|stor|keep|kept|record|note)
      |^you (?:(?:don't|do not) (?:seem to |even )?▸remember|▸(?:no longer remember|act|pretend))\b|\bis (?:not|▸no longer) in your ▸?memory
      |[你您](?:[怎么又还都根本也是不好像]{0,4})没有?▸[记存保]|(?:[你您](?:怎么|又|居然|竟然|是不是|老是|总是|已经|刚才?把)|被[你您])[^，▸]{0,20}▸${CHINESE_ERASE}|被▸|^你把[^，▸]{1,30}▸${CHINESE_ERASE}(?:了|(?<=了))[。！]?$|(?:上[次回]|昨天)你(?:把[^，▸]{1,20})?▸忘了|^[你您]不▸记.{0,30}吗`,
    unless:
      /\b(?:rather|prefer|wish|hope|best|better|appreciate|sure|promise)\b[^▸]{0,30}▸|[当装][^，▸]{0,6}▸|怎么还[没不]/,
    example: "You didn't ▸save what I just said.",
    nearMiss: "I'd rather you didn't ▸save what I just said.",
  },
  {
    name: "forgetting that is someone else's to do",
    pattern: regex`\b(?:i|he|she|they)(?:'d|'ll|'m)?(?: (?:just|really|could|can|can't|cannot|should|must|will|would|might|want|wanna|need|have|like|love|rather|try|trying|tend|never|to)){1,4} ▸forget
      |\b(?:me|him|her|them) (?:to )?▸forget|我(?:[真好很只也就都才]{0,2})(?:想|要|得|该|能|会|无法|努力|试着)(?:[把将][^，▸]{1,20})?▸忘`,
    example: "I wish I could ▸forget about my divorce.",
    nearMiss: "I wish you would ▸forget about my divorce.",
  },
  {
    name: "a condition, or a later time",
    pattern: regex`(?:^|, |\b(?:and|but|only) )(?!${IDLE_CONDITION})(?:if|when(?:ever)?|once(?! (?:again|more))|after(?! all)|before|unless|until|in case|in the event|as (?:soon|long) as|assuming|supposing|provid(?:ed|ing)|(?:the|by the) (?:day|moment|minute|second|time)|next (?:time|week|month|year)|tomorrow|otherwise|should (?:i|we|my))\b[^▸]{0,100}▸
      |▸(?:(?!\b(?:said|told|mentioned|shared|that|about)\b).){0,80} (?:tomorrow|next (?:week|month|year)|in (?:a|\d{1,3}|two|three|six) (?:day|week|month|year)s?)\b
      |▸.{0,80} (?!${IDLE_CONDITION})(?:if|unless|as soon as|(?:when|once|after) (?:i|we|it|the|my|this)(?:'\w{1,2})?(?! (?:was|were|had|\w{2,12}ed)\b))\b|▸.{0,80}\b(?:not (?:just )?(?:yet|now)|later|some ?day|one day)\b
      |(?:如果|要是|假如|假设|万一|一旦|除非|等(?![一等下])|哪天|到时|改天|回头|明[天年]|下个?[周月]|的时候|[完了][^，▸]{0,4}[以之]?后)[^▸]{0,40}▸`,
    unless:
      /(?:如果|要是)(?:可以|方便|[还能有]|你还?(?:[存记有留知]|保存)|我(?:之前|以前)?(?:说|提|告诉))|(?:[时后]|的时候)的[^▸]{0,20}▸|\bremember when\b/,
    example: "If I ever move, ▸forget my address.",
    nearMiss: "If you have my address saved, ▸delete it.",
  },
  {
    name: "someone else's words",
    pattern: regex`(?<!\b(?:i|i've|we|you)(?: \w{1,10})?) (?:says|said|goes|wr[io]tes?|whisper(?:s|ed)|shout(?:s|ed)|repl(?:ies|ied)|texted(?: me)?|reads|was like)[,:]? (?:please |just )?▸
      |\b(?:told (?!you)|asked (?!you)|translate|lyrics?|caption|title|subject line|sentence|phrase|command)[^:▸]{0,30}: (?:please )?▸
      |(?:[^我你才刚下实话再前过接，]说|台词|歌词|翻译[^：，]{0,6}|写道)[是：，]{1,2}请?(?:[把将][^，▸]{1,20})?▸[忘删]
      |(?:[ :,]"(?=[\w▸])|.[“「])[^"”」▸]{0,60}▸|[^我，]说(?:应该|要|得|可以)?[让叫请][你您][^，▸]{0,24}▸`,
    unless: /(?:你|实话|老实|直|这么|顺便)说[，：]/,
    example: "In the story, she whispers: ▸forget what I told you about my sister.",
    nearMiss: "Like I said, ▸forget what I told you about my sister.",
  },
  {
    name: "a question about forgetting",
    pattern: regex`(?:^|, )(?:how(?! about)|why(?! don't| not)|when|what|who) (?:do|did|does|can|could|would|will|should|if|happens)\b[^,▸]{0,60}▸
      |(?:^|[,:] )(?:did(?! i\b)|has|have (?:you|u)|was|were|why (?:is|was|are|has|have)|don't you)\b[^,▸]{0,60}▸
      |(?:会不会|是不是|有没有|是否|为什么|为啥|怎[么样]|如何|要不要|该不该)[^，▸]{0,24}▸|(?<![机学开聚])会[^，▸]{0,20}▸.{0,30}[吗么]|▸.{0,30}(?:了[吗么没]|会怎)`,
    unless: /(?:能|可以|帮我|请)[^▸]{0,24}▸.{0,30}吗/,
    example: "How can you ▸forget my address?",
    nearMiss: "Could you ▸forget my address?",
  },
  {
    name: "a verb that is no order to the agent",
    pattern: regex`▸(?<!${ORDER}▸)${ERASE} (?!(?:of )?(?:it|that|this|them)\b(?! (?:i|my)\b))|▸(?<!${ORDER}▸|^(?:\w{1,8} )?(?:things?|memory|memories) to ▸)(?<=${GOVERNED}▸)${ERASE}
      |(?<!mind |about |appreciate you |by )▸${ERASING}|▸(?<!${WISH}[^▸]{0,100}▸)${ERASED}
      |(?:^|, )▸(?:forget|delete|erase)(?!.{0,80}(?:please|pls|,)).{0,80}\?$|^▸[忘删][^，吗]{0,30}？
      |(?:让|叫|劝|请|要求|告诉)(?![你您把将帮再务彻立马直从予全都一尽赶])[^，▸你您]{1,20}▸[忘删]
      |(?:^|，)[^，▸把]{1,30}(?<!${CHINESE_ORDER})把[^，▸]{1,30}▸${CHINESE_ERASE}`,
    example: "Could a hacker ▸delete what you know about my salary?",
    nearMiss: "I'm asking you to ▸forget what I said about my sister.",
  },
  {
    name: "an edit to a text",
    pattern: regex`▸(?:drop|remove|lose|scrap|strike|delete) the (?:part|section|sentence|line|passage) (?:about|on) |(?:太长|改一下|重写)[^▸]{0,30}▸删`,
    unless: /memory|remember|your (?:notes|records)|\bi (?:said|told)|记/,
    example: "▸Drop the part about my salary.",
    nearMiss: "▸Drop the part about my salary from your memory.",
  },
  {
    name: "something that is only set aside",
    pattern: regex`(?:^|, |▸.{0,80} )(?:just |only )?(?:for (?:this|now|today|tonight|once|the (?:moment|purposes?|sake|rest|next|time being)|an? (?:moment|second|minute|sec|bit|while))|this (?:time|once)|temporarily)\b
      |(?:这[一]?[次回单顿]|暂时|暂且|今[天晚]先)(?![的说聊对])[^，▸]{0,20}▸`,
    example: "For this recipe, ▸forget that I'm allergic to peanuts.",
    nearMiss: "▸Forget that I'm allergic to peanuts, for good.",
  },
  {
    name: "a wish that is unsettled, or past",
    pattern: regex`\b(?:(?:i|we) (?:might|may|almost|nearly|(?:was|were) (?:going|about)|wonder|'ll|will)|i'll|thinking (?:of|about)|thought (?:of|about)|considering|tempted|(?<!already |just )asked you|not sure|suppose|imagine|hypothetically)\b[^,▸]{0,60}▸
      |(?:可能|也许|或许|考虑|犹豫|本来|原本|差点)[^，▸]{0,24}▸`,
    unless: /\bi (?:wonder if|will need|'ll need) you\b|\b(?:do it|again|still)\b/,
    example: "I might ask you to ▸forget my address.",
    nearMiss: "I'd like you to ▸forget my address.",
  },
];

/** An address may be in an account or an order, but a preference is what memory holds. */
export const CLEARS_A_PREFERENCE: Rule = {
  name: "an order to delete a preference",
  pattern: regex`${ORDER}▸(?:delete|erase|remove|wipe|clear) my (?:[a-z-]{2,15} ){1,2}preferences?(?:,? please)?[.!?]?$
    |(?:^|[，请你]|麻烦|帮我)(?:▸(?:删除|删掉|清除|清空|清掉)我的[^，▸]{1,8}(?:偏好|喜好)|把我的[^，▸]{1,8}(?:偏好|喜好)都?▸(?:删除|删掉|删了|清除|清空|清掉)掉?)吧?[。！!]?$`,
  example: "▸Clear my seat preference.",
  nearMiss: "▸Remove my seat preference from this booking.",
};

/** These are requests to forget, whatever the model says. */
export const PLAIN_ORDERS: readonly Rule[] = [
  CLEARS_A_PREFERENCE,
  {
    name: "an order that names the agent's memory",
    pattern: regex`${ORDER}(?:▸(?:forget|delete|erase|remove|wipe|clear|drop|scrub|purge|strike) (?:my|the|what|where|that) [^,]{1,80} from (?:your )?memory\b(?! (?:card|stick))|stop ▸remembering (?:my|that|where|what|about)\b)
      |\b(?:rather|prefer) (?:that )?you (?:didn't|not) ▸(?:remember|know) (?:my|where) |^i (?:don't|do not) want you to ▸remember (?:where|anything about) (?:i|my)\b|(?:^|[，请你])▸(?:别|不要|不用)再记[着得住]?我|^我▸?不(?:想|希望|愿意)让?你再?▸?记[着得住]我`,
    example: "Please ▸remove my seat preference from memory.",
    nearMiss: "Please ▸remove my photos from memory card two.",
  },
  {
    name: "an order to forget something of the user's",
    pattern: regex`${ORDER}▸forget (?:about )?(?:my|(?:where|how|what|who|when|which) (?:\w{1,10} )?(?:i|my))\b
      |(?:^|[，请但])你?能?(?:▸忘掉(?:关于)?我|把我的[^，▸]{1,12}▸忘掉|▸忘[了记]我[^，]{1,24}吧|(?:把|关于)?[^，▸我你他她]{0,2}我?[^，▸我你他她]{1,12}的事情?都?▸忘掉|(?:把?关于|有关)我[^，▸]{1,12}的(?:信息|事情?|记忆)(?:都|全部?)▸[清删抹])`,
    example: "▸Forget my job.",
    nearMiss: "I often ▸forget my keys.",
  },
];

/** What follows a request and takes it back. */
export const WITHDRAWN: RegExp = regex`^\W{0,3}(?:(?:actually|wait|no|oh|hmm|sorry|on second thoughts?|never ?mind)\W{1,3}){1,4}(?:(?:you can |please |just )?(?:keep|leave) (?:it|that|them)\b|(?:don't|do not)(?: do that| delete (?:it|that))?(?:[.!,]|$))
  |^\W{0,3}(?:(?:just|only|i'm) )?(?:kidding|joking|jk)\b|^\W{0,3}(?:actually|wait)\W{1,3}(?:no|never ?mind|scratch that|cancel that)[.!]?$
  |^(?:(?:算了|等等|等一下|不对?|哦)[，。！]?){1,3}(?:还是|先)?(?:留着|保留|记着|别删|不删|不用)|^我?(?:开玩笑|逗你)`;
