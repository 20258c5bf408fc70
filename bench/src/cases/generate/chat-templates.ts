import { rows } from "./random.ts";

/** Something that a speaker says in passing, and a question that asks for it in other words. */
export const FACTS = rows(`
we adopted a {dog} from the shelter and named her {name} :: What is {whose} dog called?
I finally moved into the new flat in {city} :: Where does {who} live now?
I started at {company} as a {job} :: What does {who} do for a living?
my sister {name} is expecting twins in {month} :: When are the babies in {whose} family due?
I can't have {food}, it brings me out in a rash :: What is {who} allergic to?
I ran the half marathon in {minutes} minutes :: What was {whose} race time?
I traded the old hatchback for a {color} {car} :: What car does {who} drive?
we booked two weeks in {country} for our honeymoon :: Where is {who} travelling after the wedding?
I've been taking {instrument} lessons every {weekday} :: Which instrument is {who} learning?
I graduated with a degree in {subject} :: What did {who} study at university?
the train to the office takes me {minutes} minutes each way :: How long is {whose} commute?
I paid {price} dollars for a used camera lens :: How much did {who} spend on photography gear?
I couldn't put down {book} and finished it in two nights :: Which novel did {who} read recently?
I twisted my ankle playing {sport} and was on crutches for a week :: How did {who} get injured?
we painted the bedroom {color} in the end :: What colour did {who} choose for the walls?
I help out at the food bank on {weekday} mornings :: When does {who} volunteer?
my grandmother from {country} left me a silver necklace :: What jewellery did {who} inherit?
I gave up coffee {small} months ago and sleep much better :: How long has {who} been off caffeine?
my son {name} just turned {small} :: How old is {whose} child?
I got tickets to see {artist} in {month} :: Which concert is {who} going to?
our landlord put the rent up to {price} a month :: What does {who} pay for housing?
I planted {food} in the raised beds out back :: What is {who} growing in the garden?
I met my partner at a {sport} club in {city} :: How did {whose} relationship begin?
I was let go from {company} when they closed our branch :: Why did {who} lose a job?
the doctor put me on iron tablets for {small} weeks :: What medication was {who} prescribed?
I made {dish} for eight people and it all went :: What did {who} cook for the guests?
I signed up for a pottery class with my friend {name} :: Who does {who} do ceramics with?
I opened a little online shop selling {product} :: What business did {who} start?
I've been terrified of deep water since I was {small} :: What is {who} afraid of?
my manager {name} approved the move to a four-day week :: Who is {whose} boss?
we agreed to cap the renovation at {price} thousand :: What budget did {who} set for the building work?
I grew up on a farm outside {city} :: Where did {who} spend their childhood?
I practise {language} for twenty minutes before bed :: Which foreign language is {who} studying?
my watercolour took second place at the county fair in {month} :: What prize did {who} win?
I left my passport in a taxi in {city} :: What did {who} lose while travelling?
I now have {minutes} vinyl records on the shelf :: How big is {whose} music collection?
I got my dad a {product} for his seventieth :: What birthday present did {who} buy?
we pushed the launch back to the {small}th of {month} :: When is {whose} project going live?
I went to a support group and felt accepted for the first time :: When did {who} go to the support group?
we took the kids camping by the lake near {city} :: What outdoor trip did {whose} family take?
I switched to a {color} standing desk because of my back :: Why did {who} buy new office furniture?
I'm up at {small} every morning to swim before work :: What exercise does {who} do?`);

export const ASIDES = [
  "{By the way|Oh, and|Also|Funny thing|Anyway|Before I forget}, {fact}.",
  "{Last week|Yesterday|Did I mention|You know what|So}, {fact}{!|.}",
  "{It's been a busy stretch|Things are good|Not much to report}, {although|but|and} {fact}.",
];

export const SMALL_TALK = [
  "{Wow|Oh|Ha|Hey}, that {sounds|is|must be} {amazing|tough|exciting|a lot|lovely}{!|.}",
  "{How have you been|What have you been up to|How is the family|Any plans for the weekend|How is work going}?",
  "{Thanks|Thank you}, {that means a lot|that really helps|I appreciate it}{!|.}",
  "{Have you ever tried|What do you think of|A friend keeps recommending} {dish}?",
  "I {read an article|saw a video|heard a podcast} about {subject} and it was {adjective}.",
  "{My neighbour|A colleague|Someone I know} {went to|is moving to|keeps talking about} {country}.",
  "It's {so important|hard|good} to {make time for yourself|keep learning|have people around you|stay active}.",
  "I {might|would love to|never manage to} {watch|try|get into} {sport} {one day|this year|in the summer}.",
  "{That reminds me of|I keep thinking about} the {adjective} {noun} we saw in {city}.",
  "{Do you still listen to|Did you hear the news about} {artist}?",
  "{Keep going|You should be proud|Let me know how it goes}, {I'm rooting for you|you deserve it}!",
];
