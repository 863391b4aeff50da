// What the packaged word lists lack.
const list = (words) => words.trim().split(/\s+/);

/** Well-known given names that are also dictionary words. */
export const WORD_NAMES = list(`
  amber art autumn basil bill bob brook bud buck carol chase cliff crystal daisy dale dawn dean don drew earl faith fern
  frank gene ginger glen grace grant guy harry hazel heather holly hope hunter iris ivy jack jade jasmine jay jean jimmy
  joy lance lily mark mason matt max mike miles nick olive pat patty pearl peg penny peter pierce poppy randy ray rich
  rob robin rod rose ruby sally sandy scarlet sue summer terry tom victor violet wade warren will willow april may june`);

/** Chat, business and computing words that are newer than the dictionary. */
export const CHAT_WORDS = list(`
  lol lmao lmk omg idk imo imho tbh btw fyi brb asap eta thx thanx pls plz tho thru gonna wanna gotta kinda sorta dunno
  lemme gimme yep yup nope nah yea ya yo ok okay hmm hm umm um uh ugh aww haha hahaha hehe bro bruh sis bae bestie hun
  im ive id ill dont cant wont didnt doesnt isnt wasnt arent thats whats youre theyre hes shes ur rn ngl smh bc cuz aka
  app apps email emails online offline login logout signup checkout username wifi website webinar podcast blog selfie emoji
  inbox promo admin info config repo dev prod env api url json html async auth param params args arg enum struct regex
  backend frontend timestamp timezone timeout metadata dataset workflow plugin runtime init util utils lib src tmp var
  val len idx num str int bool char func def const elif todo min sec est pst cst approx misc dept qty amt acct addr appt
  rebook rebooking rebooked onboarding upsell voicemail smartphone vegan keto latte ramen matcha sushi pilates covid
  ctrl alt del esc foo sudo cron mister tmrw tmr tonite congrats bday kudos cya gotcha ttyl
  lmfao rofl omfg wtf irl ikr fml nvm ofc yolo fomo yay yikes meh woah whoa yall gurl bby luv cuz coz bday vibes zen
  mon tue tues wed thu thur thurs fri sat feb mar apr aug sep sept oct nov dec`);

export const PRODUCTS = list(`
  alexa siri cortana gemini copilot chatgpt openai anthropic bedrock azure aws lambda kafka redis postgres mysql mongo
  kubernetes docker jenkins jira django laravel angular java javascript typescript python kotlin scala perl linux ubuntu
  debian android ios iphone ipad macbook kindle xbox nintendo zoom slack skype teams excel outlook gmail github gitlab
  figma canva notion trello asana shopify stripe paypal venmo zelle klarna alipay wechat weibo tiktok instagram whatsapp
  telegram reddit spotify netflix hulu uber lyft airbnb expedia hilton marriott hyatt sheraton westin ritz hertz avis
  visa mastercard amex delta lufthansa qantas ryanair emirates boeing airbus fedex dhl ikea costco tesco aldi lidl zara
  nike adidas gucci prada chanel tesla toyota honda nissan mazda subaru hyundai kia audi volvo camry corolla lego sony
  samsung huawei xiaomi lenovo dell bosch dyson bluetooth christmas easter halloween thanksgiving ramadan diwali hanukkah
  santa mandarin cantonese latin celsius fahrenheit alzheimer parkinson tylenol advil
  tommyhilfiger michaelkors calvinklein ralphlauren louisvuitton hugoboss katespade marcjacobs stevemadden drmartens
  timhortons papajohns traderjoes benjerry jackdaniels johnlewis harleydavidson astonmartin charlesschwab merrilllynch
  dior armani versace hermes levis sephora nordstrom macys wendys dennys nandos wagamama peloton fitbit roku pandora`);

/** Common surnames that are also dictionary words. */
export const WORD_SURNAMES = list(`
  archer baker ball banks barber barker bell berry bird bishop black bond booth brewer bridges brooks brown burns bush butler
  carpenter carter chambers cook cooper cross day dyer farmer fields fisher fletcher ford foster fowler fox frost gardener
  gates gibbons graves gray green griffin hale hall hardy hart hill holder hood hunt king knight lamb lane long love mann
  marsh marshall miller mills moody moon moore moss noble page park parks porter potter powers price reed rice rivers shepherd
  short singer smith snow sparks steel stone swift tanner turner wall walker ward waters weaver webb wells west wheeler
  white wise wolf wood woods wright young`);

/** Short forms of names that registers don't hold. */
export const SHORT_NAMES = list(
  "kev bex baz gaz daz shaz dez jez caz jonno stevo davo robbo seb steph trish viv zach gabe",
);
