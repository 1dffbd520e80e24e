BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	teacher_id INTEGER NOT NULL,
	name VARCHAR NOT NULL,
	code VARCHAR NOT NULL,
	takes_requests BOOLEAN NOT NULL,
	archived BOOLEAN NOT NULL,
	CONSTRAINT fk_classes_teacher_id FOREIGN KEY(teacher_id) REFERENCES teachers (id),
	CONSTRAINT uq_classes_code UNIQUE (code)
);
INSERT INTO "classes" VALUES(1,1,'state-quiz','CX9D4C',0,0);
INSERT INTO "classes" VALUES(2,1,'name-the-capital','HD9KM7',0,0);
INSERT INTO "classes" VALUES(3,1,'trucking','X4HNCK',0,0);
INSERT INTO "classes" VALUES(4,1,'shopping','RFRDNJ',0,0);
INSERT INTO "classes" VALUES(5,1,'assignment','WCW3H7',0,0);
INSERT INTO "classes" VALUES(6,1,'practice','CX7CRT',0,0);
CREATE TABLE corrections (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	mark_id INTEGER NOT NULL,
	verdict VARCHAR NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT fk_corrections_mark_id FOREIGN KEY(mark_id) REFERENCES marks (id)
);
CREATE TABLE excusals (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	session_id INTEGER NOT NULL,
	student_id INTEGER NOT NULL,
	CONSTRAINT fk_excusals_session_id FOREIGN KEY(session_id) REFERENCES sessions (id),
	CONSTRAINT fk_excusals_student_id FOREIGN KEY(student_id) REFERENCES students (id),
	CONSTRAINT uq_excusals_session_id_student_id UNIQUE (session_id, student_id)
);
CREATE TABLE join_requests (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	class_id INTEGER NOT NULL,
	name VARCHAR NOT NULL,
	token_hash VARCHAR NOT NULL,
	CONSTRAINT fk_join_requests_class_id FOREIGN KEY(class_id) REFERENCES classes (id),
	CONSTRAINT uq_join_requests_token_hash UNIQUE (token_hash)
);
CREATE TABLE log_entries (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	match_id INTEGER NOT NULL,
	at DOUBLE NOT NULL,
	event TEXT NOT NULL,
	CONSTRAINT fk_log_entries_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "log_entries" VALUES(1,1,1.79822584778112530708e+09,'{"code":"opened","values":[1]}');
INSERT INTO "log_entries" VALUES(2,1,1.79822584780421137811e+09,'{"code":"revealed","values":[1]}');
INSERT INTO "log_entries" VALUES(3,1,1.79822584781715130806e+09,'{"code":"opened","values":[2]}');
INSERT INTO "log_entries" VALUES(4,2,1.79822584787303400041e+09,'{"code":"opened","values":[1]}');
INSERT INTO "log_entries" VALUES(5,2,1.79822584813595914843e+09,'{"code":"revealed","values":[1]}');
INSERT INTO "log_entries" VALUES(6,2,1.79822584814341354369e+09,'{"code":"opened","values":[2]}');
INSERT INTO "log_entries" VALUES(7,3,1.79822584822030591966e+09,'{"code":"colour","values":[0,"green"]}');
INSERT INTO "log_entries" VALUES(8,3,1.79822584822657918933e+09,'{"code":"colour","values":[1,"yellow"]}');
INSERT INTO "log_entries" VALUES(9,3,1.79822584894384336464e+09,'{"code":"colour","values":[2,"red"]}');
INSERT INTO "log_entries" VALUES(10,3,1.79822584894384336464e+09,'{"code":"first_spin","values":[0,3]}');
INSERT INTO "log_entries" VALUES(11,3,1.79822584894384336464e+09,'{"code":"first_spin","values":[1,6]}');
INSERT INTO "log_entries" VALUES(12,3,1.79822584894384336464e+09,'{"code":"first_spin","values":[2,6]}');
INSERT INTO "log_entries" VALUES(13,3,1.79822584894384336464e+09,'{"code":"first_spin","values":[1,2]}');
INSERT INTO "log_entries" VALUES(14,3,1.79822584894384336464e+09,'{"code":"first_spin","values":[2,3]}');
INSERT INTO "log_entries" VALUES(15,3,1.79822584894384336464e+09,'{"code":"goes_first","values":[2]}');
INSERT INTO "log_entries" VALUES(16,3,1.79822585735635519024e+09,'{"code":"spun","values":[2,5]}');
INSERT INTO "log_entries" VALUES(17,3,1.79822585979033422462e+09,'{"code":"drove","values":[2,"CO","WY"]}');
INSERT INTO "log_entries" VALUES(18,3,1.79822586226483726503e+09,'{"code":"buy_price","values":[2,1]}');
INSERT INTO "log_entries" VALUES(19,3,1.7982258482929282189e+09,'{"code":"buy_again","values":[1,1]}');
INSERT INTO "log_entries" VALUES(20,3,1.7982258482929282189e+09,'{"code":"bought","values":[2,1,"National parks",30000]}');
INSERT INTO "log_entries" VALUES(21,3,1.7982258482929282189e+09,'{"code":"destination","values":[2,"OK"]}');
INSERT INTO "log_entries" VALUES(22,3,1.79822586977705144877e+09,'{"code":"free_step","values":[2]}');
INSERT INTO "log_entries" VALUES(23,3,1.79822587218999600409e+09,'{"code":"drove","values":[2,"WY","CO"]}');
INSERT INTO "log_entries" VALUES(24,3,1.79822584832153034217e+09,'{"code":"broke_down","values":[0,0]}');
INSERT INTO "log_entries" VALUES(25,3,1.79822584832712388039e+09,'{"code":"fact","values":["OK"]}');
INSERT INTO "log_entries" VALUES(26,3,1.79822584833389115333e+09,'{"code":"spun","values":[1,7]}');
INSERT INTO "log_entries" VALUES(27,3,1.7982258483404874802e+09,'{"code":"drove","values":[1,"MS","TN","KY"]}');
INSERT INTO "log_entries" VALUES(28,3,1.79822584835100555424e+09,'{"code":"buy_price","values":[1,3]}');
INSERT INTO "log_entries" VALUES(29,3,1.79822584835699248321e+09,'{"code":"bought","values":[1,0,"Horses",50000]}');
INSERT INTO "log_entries" VALUES(30,3,1.79822584835699248321e+09,'{"code":"destination","values":[1,"SC"]}');
INSERT INTO "log_entries" VALUES(31,3,1.79822584836713147168e+09,'{"code":"free_step","values":[1]}');
INSERT INTO "log_entries" VALUES(32,3,1.79822584837565040581e+09,'{"code":"drove","values":[1,"KY","TN"]}');
INSERT INTO "log_entries" VALUES(33,3,1.79822588920228695862e+09,'{"code":"spun","values":[2,1]}');
INSERT INTO "log_entries" VALUES(34,3,1.79822589161472630499e+09,'{"code":"drove","values":[2,"CO","OK"]}');
INSERT INTO "log_entries" VALUES(35,3,1.79822589337711644173e+09,'{"code":"sell_price","values":[2,5]}');
INSERT INTO "log_entries" VALUES(36,3,1.79822589578947496409e+09,'{"code":"sold","values":[2,"National parks",120000]}');
INSERT INTO "log_entries" VALUES(37,3,1.79822589578947496409e+09,'{"code":"repaired","values":[0]}');
INSERT INTO "log_entries" VALUES(38,3,1.79822584840971422194e+09,'{"code":"fact","values":["SC"]}');
INSERT INTO "log_entries" VALUES(39,4,1.79822584846232533459e+09,'{"code":"rolled","values":[0,2]}');
INSERT INTO "log_entries" VALUES(40,4,1.79822584847116923329e+09,'{"code":"walked","values":[0,0,1]}');
INSERT INTO "log_entries" VALUES(41,4,1.79822584848494505882e+09,'{"code":"bought","values":[0,50,"yo-yo"]}');
INSERT INTO "log_entries" VALUES(42,4,1.79822584849279642105e+09,'{"code":"rolled","values":[1,6]}');
INSERT INTO "log_entries" VALUES(43,4,1.79822584849884319307e+09,'{"code":"walked","values":[1,0,1,2,3,4,5]}');
INSERT INTO "log_entries" VALUES(44,4,1.79822584851026463512e+09,'{"code":"bought","values":[1,50,"pears"]}');
INSERT INTO "log_entries" VALUES(45,4,1.79822585987492823602e+09,'{"code":"rolled","values":[2,2]}');
INSERT INTO "log_entries" VALUES(46,4,1.79822586238767099381e+09,'{"code":"walked","values":[2,0,1]}');
INSERT INTO "log_entries" VALUES(47,4,1.79822586486382532118e+09,'{"code":"bought","values":[2,50,"ball"]}');
INSERT INTO "log_entries" VALUES(48,4,1.79822584856383800499e+09,'{"code":"rolled","values":[0,3]}');
INSERT INTO "log_entries" VALUES(49,4,1.79822584857117176056e+09,'{"code":"walked","values":[0,1,2,3,4]}');
INSERT INTO "log_entries" VALUES(50,4,1.79822584858406686785e+09,'{"code":"bought","values":[0,50,"banana"]}');
INSERT INTO "log_entries" VALUES(51,4,1.79822584860151982307e+09,'{"code":"rolled","values":[1,1]}');
INSERT INTO "log_entries" VALUES(52,4,1.79822584860988426208e+09,'{"code":"walked","values":[1,5,4]}');
INSERT INTO "log_entries" VALUES(53,4,1.79822584860988426208e+09,'{"code":"has_one","values":[1]}');
INSERT INTO "log_entries" VALUES(54,4,1798225877.37655,'{"code":"rolled","values":[2,3]}');
INSERT INTO "log_entries" VALUES(55,4,1.79822587988942337038e+09,'{"code":"crowded","values":[2]}');
INSERT INTO "log_entries" VALUES(56,4,1.79822587988942337038e+09,'{"code":"walked","values":[2,1,2,3,4,5]}');
INSERT INTO "log_entries" VALUES(57,4,1.7982258852160570621e+09,'{"code":"bought","values":[2,100,"pineapples"]}');
CREATE TABLE marks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	student_id INTEGER NOT NULL,
	source VARCHAR NOT NULL,
	match_id INTEGER,
	item INTEGER NOT NULL,
	postal VARCHAR NOT NULL,
	skill VARCHAR NOT NULL,
	way VARCHAR NOT NULL,
	question TEXT NOT NULL,
	given VARCHAR NOT NULL,
	verdict VARCHAR NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT fk_marks_match_id FOREIGN KEY(match_id) REFERENCES matches (id),
	CONSTRAINT fk_marks_student_id FOREIGN KEY(student_id) REFERENCES students (id),
	CONSTRAINT uq_marks_match_id_student_id_item UNIQUE (match_id, student_id, item)
);
INSERT INTO "marks" VALUES(1,1,'quiz',1,1,'ME','facts','choice','{"code":"nickname","values":["Pine Tree State"],"answer":"Maine","postal":"ME","skill":"facts","way":"choice","choices":["Delaware","Maryland","Maine","Vermont"],"also":[]}','Maine','right',1.79822584779195356365e+09);
INSERT INTO "marks" VALUES(2,2,'quiz',1,1,'ME','facts','choice','{"code":"nickname","values":["Pine Tree State"],"answer":"Maine","postal":"ME","skill":"facts","way":"choice","choices":["Delaware","Maryland","Maine","Vermont"],"also":[]}','Maryland','wrong',1.79822584779818749425e+09);
INSERT INTO "marks" VALUES(3,3,'quiz',2,1,'AZ','capital','typed','{"code":"name_capital","values":["Arizona"],"answer":"Phoenix","postal":"AZ","skill":"capital","way":"typed","choices":[],"also":[]}','Sacramento','wrong',1.79822584788563895222e+09);
INSERT INTO "marks" VALUES(4,4,'quiz',2,1,'AZ','capital','typed','{"code":"name_capital","values":["Arizona"],"answer":"Phoenix","postal":"AZ","skill":"capital","way":"typed","choices":[],"also":[]}','Phoenix','right',1.79822584812963867182e+09);
INSERT INTO "marks" VALUES(5,5,'game',3,1,'OK','capital','choice','{"code":"name_capital","values":["Oklahoma"],"answer":"Oklahoma City","postal":"OK","skill":"capital","way":"choice","choices":["Tulsa","Santa Fe","Oklahoma City","Austin"],"also":[]}','Austin','wrong',1.79822584831488227843e+09);
INSERT INTO "marks" VALUES(6,6,'game',3,1,'OK','capital','choice','{"code":"name_capital","values":["Oklahoma"],"answer":"Oklahoma City","postal":"OK","skill":"capital","way":"choice","choices":["Tulsa","Santa Fe","Oklahoma City","Austin"],"also":[]}','Oklahoma City','right',1.79822584832712388039e+09);
INSERT INTO "marks" VALUES(7,6,'game',3,2,'SC','capital','choice','{"code":"name_capital","values":["South Carolina"],"answer":"Columbia","postal":"SC","skill":"capital","way":"choice","choices":["Charleston","Rock Hill","Atlanta","Columbia"],"also":[]}','Columbia','right',1.79822584836713147168e+09);
INSERT INTO "marks" VALUES(8,5,'game',3,2,'SC','capital','choice','{"code":"name_capital","values":["South Carolina"],"answer":"Columbia","postal":"SC","skill":"capital","way":"choice","choices":["Charleston","Rock Hill","Atlanta","Columbia"],"also":[]}','Columbia','right',1.79822584840971422194e+09);
INSERT INTO "marks" VALUES(9,7,'game',4,1,'','money','pieces','{"code":"pay","values":["bought","yo-yo","50"],"answer":"50","postal":"","skill":"money","way":"pieces","choices":[],"also":[]}','50','right',1.79822584848494505882e+09);
INSERT INTO "marks" VALUES(10,8,'game',4,3,'','money','pieces','{"code":"pay","values":["bought","pears","50"],"answer":"50","postal":"","skill":"money","way":"pieces","choices":[],"also":[]}','50','right',1.79822584851026463512e+09);
INSERT INTO "marks" VALUES(11,7,'game',4,2,'','money','choice','{"code":"left","values":["600","50"],"answer":"550","postal":"","skill":"money","way":"choice","choices":["600","550","700","650"],"also":[]}','550','right',1.79822584855437064173e+09);
INSERT INTO "marks" VALUES(12,7,'game',4,7,'','money','pieces','{"code":"pay","values":["bought","banana","50"],"answer":"50","postal":"","skill":"money","way":"pieces","choices":[],"also":[]}','50','right',1.79822584858406686785e+09);
INSERT INTO "marks" VALUES(13,8,'game',4,4,'','money','choice','{"code":"left","values":["600","50"],"answer":"550","postal":"","skill":"money","way":"choice","choices":["600","550","450","700"],"also":[]}','550','right',1.79822584859301590914e+09);
INSERT INTO "marks" VALUES(14,7,'game',4,8,'','money','choice','{"code":"left","values":["550","50"],"answer":"500","postal":"","skill":"money","way":"choice","choices":["600","650","450","500"],"also":[]}','500','right',1.79822584865379762647e+09);
INSERT INTO "marks" VALUES(15,9,'assignment',5,2,'MD','location','choice','{"code":"position","values":[],"answer":"Maryland","postal":"MD","skill":"location","way":"choice","choices":["Delaware","Maryland","Pennsylvania","Virginia"],"also":[]}','Maryland','right',1.79822584870976567264e+09);
INSERT INTO "marks" VALUES(16,11,'practice',6,2,'ME','location','choice','{"code":"position","values":[],"answer":"Maine","postal":"ME","skill":"location","way":"choice","choices":["Maine","Pennsylvania","Vermont","New Hampshire"],"also":[]}','Maine','right',1.79822584876486253743e+09);
INSERT INTO "marks" VALUES(17,11,'practice',6,3,'ME','capital','choice','{"code":"name_capital","values":["Maine"],"answer":"Augusta","postal":"ME","skill":"capital","way":"choice","choices":["Portland","Concord","Augusta","Montpelier"],"also":[]}','Concord','wrong',1.79822584877820634838e+09);
INSERT INTO "marks" VALUES(18,11,'practice',6,5,'VT','location','choice','{"code":"position","values":[],"answer":"Vermont","postal":"VT","skill":"location","way":"choice","choices":["Vermont","New Hampshire","Maine","New York"],"also":[]}','New Hampshire','wrong',1.79822584879681539532e+09);
CREATE TABLE matches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	session_id INTEGER NOT NULL,
	seed VARCHAR NOT NULL,
	format INTEGER NOT NULL,
	version INTEGER NOT NULL,
	snapshot TEXT NOT NULL,
	deadline DOUBLE,
	bot_due DOUBLE,
	finished BOOLEAN NOT NULL,
	counts BOOLEAN NOT NULL,
	seq INTEGER NOT NULL,
	move_digest VARCHAR NOT NULL,
	CONSTRAINT fk_matches_session_id FOREIGN KEY(session_id) REFERENCES sessions (id)
);
INSERT INTO "matches" VALUES(1,1,'state-quiz',1,3,'{"settings":{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"choice","spelling_counts":false,"race":false,"seconds":0,"podium":true,"aloud":false,"own":[],"only_own":false},"questions":[{"code":"nickname","values":["Pine Tree State"],"answer":"Maine","postal":"ME","skill":"facts","way":"choice","choices":["Delaware","Maryland","Maine","Vermont"],"also":[]},{"code":"flower","values":["Sagebrush"],"answer":"Nevada","postal":"NV","skill":"facts","way":"choice","choices":["Utah","California","Nevada","Idaho"],"also":[]},{"code":"statehood","values":["6","1788-02-06"],"answer":"Massachusetts","postal":"MA","skill":"facts","way":"choice","choices":["Rhode Island","Connecticut","Massachusetts","Vermont"],"also":[]},{"code":"outline","values":[],"answer":"Georgia","postal":"GA","skill":"location","way":"choice","choices":["North Carolina","South Carolina","Georgia","Tennessee"],"also":[]}],"phase":"open","number":2,"opened_at":1798225847.8171513,"closes_at":null,"time_outs":0,"paused_at":null,"rulings":{"1":{"unanswered":[],"accepted":[],"thrown_out":false,"first_right":0,"taps":null}},"quizmaster":null,"sat_out":[],"absent":[],"names_on_board":true,"handed_back":false}',NULL,NULL,0,1,3,'704aeb2ac10e0276519e9d31be7949fee48f6acfe1035153e4caaecda3e3ce81');
INSERT INTO "matches" VALUES(2,2,'name-the-capital',1,3,'{"settings":{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"typed","spelling_counts":false,"race":false,"seconds":0,"podium":true,"aloud":false,"own":[],"only_own":false},"questions":[{"code":"name_capital","values":["Arizona"],"answer":"Phoenix","postal":"AZ","skill":"capital","way":"typed","choices":[],"also":[]},{"code":"name_capital","values":["Montana"],"answer":"Helena","postal":"MT","skill":"capital","way":"typed","choices":[],"also":[]},{"code":"name_capital","values":["New Jersey"],"answer":"Trenton","postal":"NJ","skill":"capital","way":"typed","choices":[],"also":[]},{"code":"name_capital","values":["Maryland"],"answer":"Annapolis","postal":"MD","skill":"capital","way":"typed","choices":[],"also":[]}],"phase":"open","number":2,"opened_at":1798225848.1434135,"closes_at":null,"time_outs":0,"paused_at":null,"rulings":{"1":{"unanswered":[],"accepted":[],"thrown_out":false,"first_right":1,"taps":null}},"quizmaster":null,"sat_out":[],"absent":[],"names_on_board":true,"handed_back":false}',NULL,NULL,0,1,3,'704aeb2ac10e0276519e9d31be7949fee48f6acfe1035153e4caaecda3e3ce81');
INSERT INTO "matches" VALUES(3,3,'trucking:0',1,25,'{"game":{"settings":{"players":3,"discs":2,"way":"choice","everyone_answers":true,"profit_questions":false},"trucks":[{"route":["NV"],"colour":"green","money":550000,"cargo":null,"broken":false,"hauls":[],"from_buyers":50000,"fees":0},{"route":["MS","TN","KY","TN"],"colour":"yellow","money":480000,"cargo":{"owner":0,"product":"Horses","picture":"horses","origin":"KY","destination":"SC","paid":50000},"broken":false,"hauls":[],"from_buyers":30000,"fees":0},{"route":["CO","WY","CO","OK"],"colour":"red","money":590000,"cargo":null,"broken":false,"hauls":[{"cargo":{"owner":1,"product":"National parks","picture":"national-parks","origin":"WY","destination":"OK","paid":30000},"to":"OK","sold":120000,"swiped":false}],"from_buyers":0,"fees":0}],"discs":[{"owner":0,"at":"IL"},{"owner":1,"at":"GA"},{"owner":2,"at":"IN"},{"owner":2,"at":"CA"}],"deck":["RI","MN","NJ","NY","SD","FL","UT","ME","KS","AZ","WA","OH","ND","NM","WV","MI","NC","TX","ID","AR","TN","PA","WI","LA","VA","VT","MD","HI","AL","IA","OR","MA","MO","MT","AK","DE","CT","NE","NH","NV","MS","CO","OK"],"stage":"spin","player":0,"turn":5,"idle_turns":0,"spinner":1,"dial":5,"stayed":false,"product":"Horses"},"paused":false,"ended_early":false,"log":[{"code":"drove","values":[1,"MS","TN","KY"]},{"code":"buy_price","values":[1,3]},{"code":"bought","values":[1,0,"Horses",50000]},{"code":"destination","values":[1,"SC"]},{"code":"free_step","values":[1]},{"code":"drove","values":[1,"KY","TN"]},{"code":"spun","values":[2,1]},{"code":"drove","values":[2,"CO","OK"]},{"code":"sell_price","values":[2,5]},{"code":"sold","values":[2,"National parks",120000]},{"code":"repaired","values":[0]},{"code":"fact","values":["SC"]}],"logged":32,"ready_at":1798225899.989475,"asked":[],"items":2,"told":{"0":{"item":2,"question":{"code":"name_capital","values":["South Carolina"],"answer":"Columbia","postal":"SC","skill":"capital","way":"choice","choices":[],"also":[]},"given":"Columbia","right":true}}}',NULL,NULL,0,1,0,'');
INSERT INTO "matches" VALUES(4,4,'shopping:0',1,25,'{"game":{"settings":{"players":3,"level":1,"easy_parking":false,"left_questions":true},"shoppers":[{"at":4,"wallet":{"coins":6,"bills":2},"basket":["yo-yo","banana"],"has_moved":true,"receipt":[{"reason":"bought","item":"yo-yo","cents":-50},{"reason":"bought","item":"banana","cents":-50}]},{"at":4,"wallet":{"coins":7,"bills":2},"basket":["pears"],"has_moved":true,"receipt":[{"reason":"bought","item":"pears","cents":-50}]},{"at":5,"wallet":{"coins":7,"bills":1},"basket":["ball","pineapples"],"has_moved":true,"receipt":[{"reason":"bought","item":"ball","cents":-50},{"reason":"bought","item":"pineapples","cents":-100}]}],"stage":"roll","player":0,"turn":7,"moves":22,"die":3,"bill":null,"winner":null},"paused":false,"ended_early":false,"log":[{"code":"walked","values":[2,0,1]},{"code":"bought","values":[2,50,"ball"]},{"code":"rolled","values":[0,3]},{"code":"walked","values":[0,1,2,3,4]},{"code":"bought","values":[0,50,"banana"]},{"code":"rolled","values":[1,1]},{"code":"walked","values":[1,5,4]},{"code":"has_one","values":[1]},{"code":"rolled","values":[2,3]},{"code":"crowded","values":[2]},{"code":"walked","values":[2,1,2,3,4,5]},{"code":"bought","values":[2,100,"pineapples"]}],"logged":19,"ready_at":1798225887.016057,"asked":[],"items":10,"told":{"0":{"item":8,"question":{"code":"left","values":["550","50"],"answer":"500","postal":"","skill":"money","way":"choice","choices":[],"also":[]},"given":"500","right":true}}}',NULL,NULL,0,1,0,'');
INSERT INTO "matches" VALUES(5,5,'e3b643799a5c85c3a3d60011e7813bec',1,2,'{"step":{"question":{"code":"products","values":["Gold","Silver","Hotels","Batteries"],"answer":"Nevada","postal":"NV","skill":"facts","way":"choice","choices":["Alabama","Nevada","South Carolina","Rhode Island"],"also":[]},"code":"","values":[],"item":3},"waiting":[{"question":{"code":"nickname","values":["Palmetto State"],"answer":"South Carolina","postal":"SC","skill":"facts","way":"choice","choices":["Alabama","South Carolina","Georgia","North Carolina"],"also":[]},"code":"","values":[],"item":1},{"question":{"code":"statehood","values":["25","1836-06-15"],"answer":"Arkansas","postal":"AR","skill":"facts","way":"choice","choices":["Tennessee","Mississippi","Louisiana","Arkansas"],"also":[]},"code":"","values":[],"item":4}],"phase":"asking","started_at":1798225848.6951263,"opened_at":1798225848.716754,"number":2,"reveal":"each","spelling_counts":false}',1.79822644871675395967e+09,NULL,0,0,0,'');
INSERT INTO "matches" VALUES(6,6,'b2a581e007d1ac6d658a5f1222e466b2',1,7,'{"step":{"question":{"code":"position","values":[],"answer":"Vermont","postal":"VT","skill":"location","way":"choice","choices":["Vermont","New Hampshire","Maine","New York"],"also":[]},"code":"","values":[],"item":null},"waiting":[{"question":{"code":"name_capital","values":["Vermont"],"answer":"Montpelier","postal":"VT","skill":"capital","way":"choice","choices":["Rutland","Burlington","Augusta","Montpelier"],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"name_capital","values":["Maine"],"answer":"Augusta","postal":"ME","skill":"capital","way":"choice","choices":["Lewiston","Portland","Augusta","Concord"],"also":[]},"code":"again","values":[],"item":null},{"question":null,"code":"meet","values":["NH"],"item":null},{"question":{"code":"position","values":[],"answer":"New Hampshire","postal":"NH","skill":"location","way":"choice","choices":["Vermont","Maine","Massachusetts","New Hampshire"],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"name_capital","values":["New Hampshire"],"answer":"Concord","postal":"NH","skill":"capital","way":"choice","choices":["Augusta","Concord","Montpelier","Manchester"],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"position","values":[],"answer":"Vermont","postal":"VT","skill":"location","way":"choice","choices":["Vermont","New Hampshire","New York","Massachusetts"],"also":[]},"code":"again","values":[],"item":null},{"question":{"code":"find","values":["Maine"],"answer":"Maine","postal":"ME","skill":"location","way":"map","choices":[],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"find","values":["New Hampshire"],"answer":"New Hampshire","postal":"NH","skill":"location","way":"map","choices":[],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"capital","values":["Montpelier"],"answer":"Vermont","postal":"VT","skill":"capital","way":"map","choices":[],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"capital","values":["Concord"],"answer":"New Hampshire","postal":"NH","skill":"capital","way":"map","choices":[],"also":[]},"code":"","values":[],"item":null}],"phase":"answered","started_at":1798225848.7516952,"opened_at":1798225848.7907364,"number":5,"reveal":"each","spelling_counts":false,"mix_ups":[],"moved_at":1798225848.7968154,"seconds_spent":0.0451202392578125}',NULL,NULL,0,1,0,'');
CREATE TABLE own_questions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	teacher_id INTEGER NOT NULL,
	topic VARCHAR NOT NULL,
	question TEXT NOT NULL,
	CONSTRAINT fk_own_questions_teacher_id FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE
);
CREATE TABLE records (
	student_id INTEGER NOT NULL,
	basis VARCHAR NOT NULL,
	topics TEXT NOT NULL,
	CONSTRAINT pk_records PRIMARY KEY (student_id),
	CONSTRAINT fk_records_student_id FOREIGN KEY(student_id) REFERENCES students (id) ON DELETE CASCADE
);
CREATE TABLE saved_quizzes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	teacher_id INTEGER NOT NULL,
	lesson VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	settings TEXT NOT NULL,
	CONSTRAINT fk_saved_quizzes_teacher_id FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	match_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	student_id INTEGER,
	stand_in VARCHAR NOT NULL,
	snapshot TEXT NOT NULL,
	seq INTEGER NOT NULL,
	move_digest VARCHAR NOT NULL,
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id),
	CONSTRAINT fk_seats_student_id FOREIGN KEY(student_id) REFERENCES students (id),
	CONSTRAINT uq_seats_match_id_number UNIQUE (match_id, number)
);
INSERT INTO "seats" VALUES(1,1,0,1,'','{"answers":{"1":{"text":"Maine","at":1798225847.7919536,"right":true,"misspelt":false},"2":{"text":"California","at":1798225847.8262029,"right":false,"misspelt":false}},"drafts":{}}',2,'aaa56a0a406e57b1eccde6a781eda68ec2b5cc0854b1a5826dfab8da81d81e86');
INSERT INTO "seats" VALUES(2,1,1,2,'','{"answers":{"1":{"text":"Maryland","at":1798225847.7981875,"right":false,"misspelt":false}},"drafts":{}}',1,'7121a9c4a366cec8551e16ccfeafb5b2822e76a94ff70497ce41a4b5126a173c');
INSERT INTO "seats" VALUES(3,2,0,3,'','{"answers":{"1":{"text":"Sacramento","at":1798225847.885639,"right":false,"misspelt":false},"2":{"text":"Helena","at":1798225848.1492288,"right":true,"misspelt":false}},"drafts":{}}',2,'77ea70d55a1dad57d6e284f943befbc01a0b1aaab3139bdd45b8c1ce472c353f');
INSERT INTO "seats" VALUES(4,2,1,4,'','{"answers":{"1":{"text":"Phoenix","at":1798225848.1296387,"right":true,"misspelt":false}},"drafts":{}}',1,'bc2be32b335696469043709811f273eaa4218de03a444683eeb257e46d7114c1');
INSERT INTO "seats" VALUES(5,3,0,5,'','{}',5,'ec053d64cd3d864c747731eafcf2d0294fad49e6bf5c08fc41436e52039cb735');
INSERT INTO "seats" VALUES(6,3,1,6,'','{}',9,'b90ad1bd2ca6225281bc582f3bb2e69883f8a14c77a9d00cc3818807a0969d36');
INSERT INTO "seats" VALUES(7,3,2,NULL,'','{}',0,'');
INSERT INTO "seats" VALUES(8,4,0,7,'','{}',10,'c4cb55f16e9a99c7abf908937c0031e6c1c2d9de337a50d350d3aad16854935c');
INSERT INTO "seats" VALUES(9,4,1,8,'','{}',7,'8d5bc3e4f1b86742d42d34a8478f2a12b3302776fb3bbb45d074f05319fb7e0c');
INSERT INTO "seats" VALUES(10,4,2,NULL,'','{}',0,'');
INSERT INTO "seats" VALUES(11,5,0,9,'','{"replies":[{"number":1,"question":{"code":"position","values":[],"answer":"Maryland","postal":"MD","skill":"location","way":"choice","choices":["Delaware","Maryland","Pennsylvania","Virginia"],"also":[]},"given":"Maryland","verdict":"right","misspelt":false}]}',2,'c6b89f010f80b0e23049e31d4b03dce823c731c17d1ce9bc8f3e4cef7852f6b4');
INSERT INTO "seats" VALUES(12,6,0,11,'','{"replies":[{"number":2,"question":{"code":"position","values":[],"answer":"Maine","postal":"ME","skill":"location","way":"choice","choices":["Maine","Pennsylvania","Vermont","New Hampshire"],"also":[]},"given":"Maine","verdict":"right","misspelt":false},{"number":3,"question":{"code":"name_capital","values":["Maine"],"answer":"Augusta","postal":"ME","skill":"capital","way":"choice","choices":["Portland","Concord","Augusta","Montpelier"],"also":[]},"given":"Concord","verdict":"wrong","misspelt":false},{"number":5,"question":{"code":"position","values":[],"answer":"Vermont","postal":"VT","skill":"location","way":"choice","choices":["Vermont","New Hampshire","Maine","New York"],"also":[]},"given":"New Hampshire","verdict":"wrong","misspelt":false}]}',7,'e6721b91245db5372d2980de77c409c84713555d68de044da17fdef33a4876a8');
CREATE TABLE sessions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	class_id INTEGER NOT NULL,
	lesson VARCHAR NOT NULL,
	settings TEXT NOT NULL,
	seed VARCHAR NOT NULL,
	mode VARCHAR NOT NULL,
	counts BOOLEAN NOT NULL,
	quizmaster_id INTEGER,
	name_only BOOLEAN NOT NULL,
	owner_id INTEGER,
	shelved BOOLEAN NOT NULL,
	reveal VARCHAR NOT NULL,
	started_at DOUBLE NOT NULL,
	ended_at DOUBLE,
	CONSTRAINT fk_sessions_class_id FOREIGN KEY(class_id) REFERENCES classes (id),
	CONSTRAINT fk_sessions_owner_id FOREIGN KEY(owner_id) REFERENCES students (id),
	CONSTRAINT fk_sessions_quizmaster_id FOREIGN KEY(quizmaster_id) REFERENCES students (id)
);
INSERT INTO "sessions" VALUES(1,1,'state-quiz','{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"choice","spelling_counts":false,"race":false,"seconds":0,"podium":true,"aloud":false,"own":[],"only_own":false}','state-quiz','devices',1,NULL,0,NULL,0,'',1.79822584767865705488e+09,NULL);
INSERT INTO "sessions" VALUES(2,2,'name-the-capital','{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"typed","spelling_counts":false,"race":false,"seconds":0,"podium":true,"aloud":false,"own":[],"only_own":false}','name-the-capital','devices',1,NULL,0,NULL,0,'',1.79822584784223914143e+09,NULL);
INSERT INTO "sessions" VALUES(3,3,'trucking','{"players":3,"discs":2,"way":"choice","everyone_answers":true,"profit_questions":false}','trucking','devices',0,NULL,0,NULL,0,'',1.79822584816013503073e+09,NULL);
INSERT INTO "sessions" VALUES(4,4,'shopping','{"players":3,"level":1,"easy_parking":false,"left_questions":true}','shopping','devices',0,NULL,0,NULL,0,'',1.7982258484260251522e+09,NULL);
INSERT INTO "sessions" VALUES(5,5,'state-quiz','{"quiz":{"settings":{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"choice","spelling_counts":false,"race":false,"seconds":0,"podium":false,"aloud":false,"own":[],"only_own":false},"questions":[{"code":"nickname","values":["Palmetto State"],"answer":"South Carolina","postal":"SC","skill":"facts","way":"choice","choices":["Alabama","South Carolina","Georgia","North Carolina"],"also":[]},{"code":"position","values":[],"answer":"Maryland","postal":"MD","skill":"location","way":"choice","choices":["Delaware","Maryland","Pennsylvania","Virginia"],"also":[]},{"code":"products","values":["Gold","Silver","Hotels","Batteries"],"answer":"Nevada","postal":"NV","skill":"facts","way":"choice","choices":["Alabama","Nevada","South Carolina","Rhode Island"],"also":[]},{"code":"statehood","values":["25","1836-06-15"],"answer":"Arkansas","postal":"AR","skill":"facts","way":"choice","choices":["Tennessee","Mississippi","Louisiana","Arkansas"],"also":[]}],"phase":"lobby","number":0,"opened_at":0,"closes_at":null,"time_outs":0,"paused_at":null,"rulings":{},"quizmaster":null,"sat_out":[],"absent":[],"names_on_board":true,"handed_back":false},"attempts":2,"keep":"best","name":"","thrown_out":[],"accepted":[]}','46f2587b4c82c5c9ef9a833b327d1073','assigned',1,NULL,1,NULL,0,'each',1.7982258486738190651e+09,1.79883064866787576677e+09);
INSERT INTO "sessions" VALUES(6,6,'practice','null','3b05e629be48e7ed90fe291c8ac7c168','devices',0,NULL,0,11,0,'',1.79822584875090122225e+09,NULL);
CREATE TABLE sign_ins (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	token_hash VARCHAR NOT NULL,
	teacher_id INTEGER,
	student_id INTEGER,
	only_session_id INTEGER,
	host_id INTEGER,
	shows_secret BOOLEAN NOT NULL,
	expires_at DOUBLE NOT NULL,
	CONSTRAINT fk_sign_ins_host_id FOREIGN KEY(host_id) REFERENCES sign_ins (id) ON DELETE CASCADE,
	CONSTRAINT fk_sign_ins_only_session_id FOREIGN KEY(only_session_id) REFERENCES sessions (id),
	CONSTRAINT fk_sign_ins_student_id FOREIGN KEY(student_id) REFERENCES students (id),
	CONSTRAINT fk_sign_ins_teacher_id FOREIGN KEY(teacher_id) REFERENCES teachers (id),
	CONSTRAINT uq_sign_ins_token_hash UNIQUE (token_hash)
);
INSERT INTO "sign_ins" VALUES(1,'62d354c9efa8a9421abacaa1e95af363ad6bfea05834b3598cb7a542793d0ab4',NULL,5,NULL,NULL,0,1.79825464816634869582e+09);
INSERT INTO "sign_ins" VALUES(2,'23822217697a2dcf34c6c4ec1ec17d7f200a01f2e0d916c2fc98fd35581e5402',NULL,6,NULL,1,0,1.79825464817897057536e+09);
INSERT INTO "sign_ins" VALUES(3,'bf28bb57dc9ec524284ebbf109d30714c526c5e812f5829e6d9077a9d9af39be',NULL,7,NULL,NULL,0,1.79825464843283224112e+09);
INSERT INTO "sign_ins" VALUES(4,'400bf51197d28cbc066a824ca271ca023cd96e52d8b5dfffefd1751b6910cd7e',NULL,8,NULL,3,0,1.79825464843912339206e+09);
INSERT INTO "sign_ins" VALUES(5,'ea07c7e43baf9d87e7bc0c02182236b60afd9ed7d773f817a353b94859e0536d',NULL,9,NULL,NULL,0,1.79825464868137025829e+09);
INSERT INTO "sign_ins" VALUES(6,'481a7b582eb548d115d2275d4764e84566a2f468b362f99d596fc9f0619de842',NULL,11,NULL,NULL,0,1.7982546487288691997e+09);
CREATE TABLE state_sets (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	teacher_id INTEGER NOT NULL,
	name VARCHAR NOT NULL,
	postals VARCHAR NOT NULL,
	CONSTRAINT fk_state_sets_teacher_id FOREIGN KEY(teacher_id) REFERENCES teachers (id)
);
INSERT INTO "state_sets" VALUES(1,1,'Week 1','OH TX');
CREATE TABLE students (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	class_id INTEGER NOT NULL,
	first_name VARCHAR NOT NULL,
	surname VARCHAR NOT NULL,
	secret VARCHAR NOT NULL,
	number VARCHAR NOT NULL,
	card_token VARCHAR,
	removed BOOLEAN NOT NULL,
	time VARCHAR NOT NULL,
	fewer_choices BOOLEAN NOT NULL,
	any_spelling BOOLEAN NOT NULL,
	larger_text BOOLEAN NOT NULL,
	read_aloud BOOLEAN NOT NULL,
	language VARCHAR NOT NULL,
	wrong_tries INTEGER NOT NULL,
	locked_until DOUBLE NOT NULL,
	CONSTRAINT fk_students_class_id FOREIGN KEY(class_id) REFERENCES classes (id),
	CONSTRAINT uq_students_card_token UNIQUE (card_token)
);
INSERT INTO "students" VALUES(1,1,'Ava','Brooks','pizza car tree','','AZPnzrmZbj82Qs7ssIYdboclpISMgH1Ydznl8x7Rs8g',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(2,1,'José','Álvarez','rocket tree sun','','2VpvMH6uhOWA1OQ4wuTFVBQYM54qNAUb8oF3RH2M2eg',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(3,2,'Ava','Brooks','pizza ball cat','','_rzxWqiqCorc1zJPct3EcnTWvcH8ZCWxWN0-RUwBQOE',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(4,2,'José','Álvarez','pizza apple ball','','Gp4VzNoUM_Lu6s6syJ2YCmZoOUaIMGvKM0jt8fTBHXE',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(5,3,'Ava','Brooks','ball rocket cat','','s4W5pD9HwMwl8Vi9m_jxMi5rXNfcX5JSDD7K1nDQxS8',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(6,3,'José','Álvarez','star cat fish','','z8ejJKPIs0-7PkACSA9NDp6vARYm_A6E4RG-mDkrUOo',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(7,4,'Ava','Brooks','ball car rocket','','9m5NL_vvpXHVGI46INys0GcT4aWt6B1EM_fOyx6iOJQ',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(8,4,'José','Álvarez','pizza fish frog','','tg8Ywt9zfCd6_DSzPjBq-MGcAO-vExD9QDVs6RUlQfQ',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(9,5,'Ava','Brooks','apple fish car','','mThPcA6oXCYYYUS-oSAo7Xq-qtfV-cmFFbcIO4VRvpI',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(10,5,'José','Álvarez','pizza rocket frog','','m19a3EAnNCpVcTisAMKaQcNwdm5PQSNkrNJpSXA6JXM',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(11,6,'Ava','Brooks','sun dog tree','','z10IrwFcUXcEOMP5_opbkAGBm8-gvR7jUakORKaag9o',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(12,6,'José','Álvarez','fish tree star','','X0I2UbaSHSPzZzAYeagek_j72jEbe01awNvEzjdB8e8',0,'usual',0,0,0,0,'en',0,0.0);
CREATE TABLE teacher_links (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	token_hash VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	teacher_id INTEGER,
	issuer_id INTEGER NOT NULL,
	expires_at DOUBLE NOT NULL,
	CONSTRAINT fk_teacher_links_issuer_id FOREIGN KEY(issuer_id) REFERENCES teachers (id) ON DELETE CASCADE,
	CONSTRAINT fk_teacher_links_teacher_id FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE,
	CONSTRAINT uq_teacher_links_token_hash UNIQUE (token_hash)
);
INSERT INTO "teacher_links" VALUES(1,'b33b3a618b444329f8285c71270abcfa9384533c0de908ddb8e7cfcb7845ee31','Mr. Lee',NULL,1,1.79883064765317392348e+09);
CREATE TABLE teachers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name VARCHAR NOT NULL,
	login VARCHAR NOT NULL,
	password_hash VARCHAR NOT NULL,
	address VARCHAR,
	keep_months INTEGER NOT NULL,
	remind_at DOUBLE NOT NULL,
	is_admin BOOLEAN NOT NULL,
	time_zone VARCHAR NOT NULL,
	wrong_tries INTEGER NOT NULL,
	locked_until DOUBLE NOT NULL,
	CONSTRAINT uq_teachers_login UNIQUE (login)
);
INSERT INTO "teachers" VALUES(1,'Ms. Rivera','msrivera','scrypt:32768:8:1$YRCzDImbW5al0M1o$9936d4c5cc25c326c1c800be8c7bca58933b14fc152dd9dfbc54d973b5f68e2efeaed4c1d34c0c302c1e5511637f62d8594d849a512b1b8e46a1d34a257c76b8',NULL,12,0.0,1,'',0,0.0);
CREATE INDEX ix_classes_teacher_id ON classes (teacher_id);
CREATE INDEX ix_state_sets_teacher_id ON state_sets (teacher_id);
CREATE INDEX ix_join_requests_class_id ON join_requests (class_id);
CREATE INDEX ix_students_class_id ON students (class_id);
CREATE INDEX ix_sessions_class_id ON sessions (class_id);
CREATE INDEX ix_sessions_owner_id ON sessions (owner_id);
CREATE INDEX ix_excusals_student_id ON excusals (student_id);
CREATE INDEX ix_matches_bot_due ON matches (bot_due);
CREATE INDEX ix_matches_deadline ON matches (deadline);
CREATE INDEX ix_matches_session_id ON matches (session_id);
CREATE INDEX ix_sign_ins_host_id ON sign_ins (host_id);
CREATE INDEX ix_sign_ins_student_id ON sign_ins (student_id);
CREATE INDEX ix_sign_ins_teacher_id ON sign_ins (teacher_id);
CREATE INDEX ix_log_entries_match_id ON log_entries (match_id);
CREATE INDEX ix_marks_student_id ON marks (student_id);
CREATE INDEX ix_seats_student_id ON seats (student_id);
CREATE INDEX ix_corrections_mark_id ON corrections (mark_id);
CREATE INDEX ix_own_questions_teacher_id ON own_questions (teacher_id);
CREATE INDEX ix_saved_quizzes_teacher_id ON saved_quizzes (teacher_id);
CREATE INDEX ix_marks_recent ON marks (student_id, at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('teachers',1);
INSERT INTO "sqlite_sequence" VALUES('state_sets',1);
INSERT INTO "sqlite_sequence" VALUES('teacher_links',1);
INSERT INTO "sqlite_sequence" VALUES('classes',6);
INSERT INTO "sqlite_sequence" VALUES('students',12);
INSERT INTO "sqlite_sequence" VALUES('sessions',6);
INSERT INTO "sqlite_sequence" VALUES('matches',6);
INSERT INTO "sqlite_sequence" VALUES('seats',12);
INSERT INTO "sqlite_sequence" VALUES('log_entries',57);
INSERT INTO "sqlite_sequence" VALUES('marks',18);
INSERT INTO "sqlite_sequence" VALUES('sign_ins',6);
COMMIT;
