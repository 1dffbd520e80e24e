BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "classes" VALUES(1,1,'state-quiz','DCMXDC',0,0);
INSERT INTO "classes" VALUES(2,1,'name-the-capital','K3NM7X',0,0);
INSERT INTO "classes" VALUES(3,1,'trucking','7MK39R',0,0);
INSERT INTO "classes" VALUES(4,1,'shopping','C3HJHK',0,0);
INSERT INTO "classes" VALUES(5,1,'assignment','77WPXW',0,0);
INSERT INTO "classes" VALUES(6,1,'practice','KMCJTM',0,0);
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
INSERT INTO "log_entries" VALUES(1,1,1.79817741213271951677e+09,'{"code":"opened","values":[1]}');
INSERT INTO "log_entries" VALUES(2,1,1.79817741226274895667e+09,'{"code":"revealed","values":[1]}');
INSERT INTO "log_entries" VALUES(3,1,1.79817741230955910683e+09,'{"code":"opened","values":[2]}');
INSERT INTO "log_entries" VALUES(4,2,1.79817741251576304435e+09,'{"code":"opened","values":[1]}');
INSERT INTO "log_entries" VALUES(5,2,1.79817741298702287672e+09,'{"code":"revealed","values":[1]}');
INSERT INTO "log_entries" VALUES(6,2,1.79817741300503826148e+09,'{"code":"opened","values":[2]}');
INSERT INTO "log_entries" VALUES(7,3,1.79817741362669730187e+09,'{"code":"colour","values":[0,"green"]}');
INSERT INTO "log_entries" VALUES(8,3,1.79817741364501833918e+09,'{"code":"colour","values":[1,"yellow"]}');
INSERT INTO "log_entries" VALUES(9,3,1.79817741437079119679e+09,'{"code":"colour","values":[2,"red"]}');
INSERT INTO "log_entries" VALUES(10,3,1.79817741437079119679e+09,'{"code":"first_spin","values":[0,3]}');
INSERT INTO "log_entries" VALUES(11,3,1.79817741437079119679e+09,'{"code":"first_spin","values":[1,6]}');
INSERT INTO "log_entries" VALUES(12,3,1.79817741437079119679e+09,'{"code":"first_spin","values":[2,6]}');
INSERT INTO "log_entries" VALUES(13,3,1.79817741437079119679e+09,'{"code":"first_spin","values":[1,2]}');
INSERT INTO "log_entries" VALUES(14,3,1.79817741437079119679e+09,'{"code":"first_spin","values":[2,3]}');
INSERT INTO "log_entries" VALUES(15,3,1.79817741437079119679e+09,'{"code":"goes_first","values":[2]}');
INSERT INTO "log_entries" VALUES(16,3,1.79817742278873109814e+09,'{"code":"spun","values":[2,5]}');
INSERT INTO "log_entries" VALUES(17,3,1.79817742524587965017e+09,'{"code":"drove","values":[2,"CO","WY"]}');
INSERT INTO "log_entries" VALUES(18,3,1.79817742773649764066e+09,'{"code":"buy_price","values":[2,1]}');
INSERT INTO "log_entries" VALUES(19,3,1.79817741384620690347e+09,'{"code":"buy_again","values":[1,1]}');
INSERT INTO "log_entries" VALUES(20,3,1.79817741384620690347e+09,'{"code":"bought","values":[2,1,"National parks",30000]}');
INSERT INTO "log_entries" VALUES(21,3,1.79817741384620690347e+09,'{"code":"destination","values":[2,"OK"]}');
INSERT INTO "log_entries" VALUES(22,3,1.7981774352671380043e+09,'{"code":"free_step","values":[2]}');
INSERT INTO "log_entries" VALUES(23,3,1.79817743769046139721e+09,'{"code":"drove","values":[2,"WY","CO"]}');
INSERT INTO "log_entries" VALUES(24,3,1.79817741400830435755e+09,'{"code":"broke_down","values":[0,0]}');
INSERT INTO "log_entries" VALUES(25,3,1.79817741403312039379e+09,'{"code":"fact","values":["OK"]}');
INSERT INTO "log_entries" VALUES(26,3,1.79817741404559111595e+09,'{"code":"spun","values":[1,7]}');
INSERT INTO "log_entries" VALUES(27,3,1.79817741407100725173e+09,'{"code":"drove","values":[1,"MS","TN","KY"]}');
INSERT INTO "log_entries" VALUES(28,3,1.79817741412478137013e+09,'{"code":"buy_price","values":[1,3]}');
INSERT INTO "log_entries" VALUES(29,3,1.79817741415031051629e+09,'{"code":"bought","values":[1,0,"Horses",50000]}');
INSERT INTO "log_entries" VALUES(30,3,1.79817741415031051629e+09,'{"code":"destination","values":[1,"SC"]}');
INSERT INTO "log_entries" VALUES(31,3,1.79817741416981291772e+09,'{"code":"free_step","values":[1]}');
INSERT INTO "log_entries" VALUES(32,3,1.79817741420541882518e+09,'{"code":"drove","values":[1,"KY","TN"]}');
INSERT INTO "log_entries" VALUES(33,3,1.79817745470639348027e+09,'{"code":"spun","values":[2,1]}');
INSERT INTO "log_entries" VALUES(34,3,1.79817745712373375892e+09,'{"code":"drove","values":[2,"CO","OK"]}');
INSERT INTO "log_entries" VALUES(35,3,1.79817745888626670837e+09,'{"code":"sell_price","values":[2,5]}');
INSERT INTO "log_entries" VALUES(36,3,1.79817746129866671556e+09,'{"code":"sold","values":[2,"National parks",120000]}');
INSERT INTO "log_entries" VALUES(37,3,1.79817746129866671556e+09,'{"code":"repaired","values":[0]}');
INSERT INTO "log_entries" VALUES(38,3,1.79817741430172228812e+09,'{"code":"fact","values":["SC"]}');
INSERT INTO "log_entries" VALUES(39,4,1.79817741455803704257e+09,'{"code":"rolled","values":[0,2]}');
INSERT INTO "log_entries" VALUES(40,4,1.79817741460175228116e+09,'{"code":"walked","values":[0,0,1]}');
INSERT INTO "log_entries" VALUES(41,4,1.79817741467514848711e+09,'{"code":"bought","values":[0,50,"yo-yo"]}');
INSERT INTO "log_entries" VALUES(42,4,1.79817741471529245374e+09,'{"code":"rolled","values":[1,6]}');
INSERT INTO "log_entries" VALUES(43,4,1.79817741473830366135e+09,'{"code":"walked","values":[1,0,1,2,3,4,5]}');
INSERT INTO "log_entries" VALUES(44,4,1.79817741480461859701e+09,'{"code":"bought","values":[1,50,"pears"]}');
INSERT INTO "log_entries" VALUES(45,4,1.79817742597636175162e+09,'{"code":"rolled","values":[2,2]}');
INSERT INTO "log_entries" VALUES(46,4,1.79817742849697685238e+09,'{"code":"walked","values":[2,0,1]}');
INSERT INTO "log_entries" VALUES(47,4,1.79817743098719358442e+09,'{"code":"bought","values":[2,50,"ball"]}');
INSERT INTO "log_entries" VALUES(48,4,1.79817741499682378766e+09,'{"code":"rolled","values":[0,3]}');
INSERT INTO "log_entries" VALUES(49,4,1.79817741500992798802e+09,'{"code":"walked","values":[0,1,2,3,4]}');
INSERT INTO "log_entries" VALUES(50,4,1.79817741503375267981e+09,'{"code":"bought","values":[0,50,"banana"]}');
INSERT INTO "log_entries" VALUES(51,4,1798177415.08073,'{"code":"rolled","values":[1,1]}');
INSERT INTO "log_entries" VALUES(52,4,1.79817741509178161615e+09,'{"code":"walked","values":[1,5,4]}');
INSERT INTO "log_entries" VALUES(53,4,1.79817741509178161615e+09,'{"code":"has_one","values":[1]}');
INSERT INTO "log_entries" VALUES(54,4,1.79817744350852823254e+09,'{"code":"rolled","values":[2,3]}');
INSERT INTO "log_entries" VALUES(55,4,1.79817744603066158293e+09,'{"code":"crowded","values":[2]}');
INSERT INTO "log_entries" VALUES(56,4,1.79817744603066158293e+09,'{"code":"walked","values":[2,1,2,3,4,5]}');
INSERT INTO "log_entries" VALUES(57,4,1.79817745138320708277e+09,'{"code":"bought","values":[2,100,"pineapples"]}');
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
INSERT INTO "marks" VALUES(1,1,'quiz',1,1,'ME','facts','choice','{"code":"nickname","values":["Pine Tree State"],"answer":"Maine","postal":"ME","skill":"facts","way":"choice","choices":["Delaware","Maryland","Maine","Vermont"],"also":[]}','Maine','right',1.79817741219062018397e+09);
INSERT INTO "marks" VALUES(2,2,'quiz',1,1,'ME','facts','choice','{"code":"nickname","values":["Pine Tree State"],"answer":"Maine","postal":"ME","skill":"facts","way":"choice","choices":["Delaware","Maryland","Maine","Vermont"],"also":[]}','Maryland','wrong',1.79817741222703266143e+09);
INSERT INTO "marks" VALUES(3,3,'quiz',2,1,'AZ','capital','typed','{"code":"name_capital","values":["Arizona"],"answer":"Phoenix","postal":"AZ","skill":"capital","way":"typed","choices":[],"also":[]}','Sacramento','wrong',1.7981774125605168343e+09);
INSERT INTO "marks" VALUES(4,4,'quiz',2,1,'AZ','capital','typed','{"code":"name_capital","values":["Arizona"],"answer":"Phoenix","postal":"AZ","skill":"capital","way":"typed","choices":[],"also":[]}','Phoenix','right',1.79817741297247958185e+09);
INSERT INTO "marks" VALUES(5,5,'game',3,1,'OK','capital','choice','{"code":"name_capital","values":["Oklahoma"],"answer":"Oklahoma City","postal":"OK","skill":"capital","way":"choice","choices":["Tulsa","Santa Fe","Oklahoma City","Austin"],"also":[]}','Austin','wrong',1.79817741396780133244e+09);
INSERT INTO "marks" VALUES(6,6,'game',3,1,'OK','capital','choice','{"code":"name_capital","values":["Oklahoma"],"answer":"Oklahoma City","postal":"OK","skill":"capital","way":"choice","choices":["Tulsa","Santa Fe","Oklahoma City","Austin"],"also":[]}','Oklahoma City','right',1.79817741403312039379e+09);
INSERT INTO "marks" VALUES(7,6,'game',3,2,'SC','capital','choice','{"code":"name_capital","values":["South Carolina"],"answer":"Columbia","postal":"SC","skill":"capital","way":"choice","choices":["Charleston","Rock Hill","Atlanta","Columbia"],"also":[]}','Columbia','right',1.79817741416981291772e+09);
INSERT INTO "marks" VALUES(8,5,'game',3,2,'SC','capital','choice','{"code":"name_capital","values":["South Carolina"],"answer":"Columbia","postal":"SC","skill":"capital","way":"choice","choices":["Charleston","Rock Hill","Atlanta","Columbia"],"also":[]}','Columbia','right',1.79817741430172228812e+09);
INSERT INTO "marks" VALUES(9,7,'game',4,1,'','money','pieces','{"code":"pay","values":["bought","yo-yo","50"],"answer":"50","postal":"","skill":"money","way":"pieces","choices":[],"also":[]}','50','right',1.79817741467514848711e+09);
INSERT INTO "marks" VALUES(10,8,'game',4,3,'','money','pieces','{"code":"pay","values":["bought","pears","50"],"answer":"50","postal":"","skill":"money","way":"pieces","choices":[],"also":[]}','50','right',1.79817741480461859701e+09);
INSERT INTO "marks" VALUES(11,7,'game',4,2,'','money','choice','{"code":"left","values":["600","50"],"answer":"550","postal":"","skill":"money","way":"choice","choices":["600","550","700","650"],"also":[]}','550','right',1.79817741498596787453e+09);
INSERT INTO "marks" VALUES(12,7,'game',4,7,'','money','pieces','{"code":"pay","values":["bought","banana","50"],"answer":"50","postal":"","skill":"money","way":"pieces","choices":[],"also":[]}','50','right',1.79817741503375267981e+09);
INSERT INTO "marks" VALUES(13,8,'game',4,4,'','money','choice','{"code":"left","values":["600","50"],"answer":"550","postal":"","skill":"money","way":"choice","choices":["600","550","450","700"],"also":[]}','550','right',1.79817741505777239797e+09);
INSERT INTO "marks" VALUES(14,7,'game',4,8,'','money','choice','{"code":"left","values":["550","50"],"answer":"500","postal":"","skill":"money","way":"choice","choices":["600","650","450","500"],"also":[]}','500','right',1.79817741529580497742e+09);
INSERT INTO "marks" VALUES(15,9,'assignment',5,4,'KS','location','choice','{"code":"outline","values":[],"answer":"Kansas","postal":"KS","skill":"location","way":"choice","choices":["Missouri","Nebraska","North Dakota","Kansas"],"also":[]}','Kansas','right',1.79817741541800546643e+09);
INSERT INTO "marks" VALUES(16,11,'practice',6,2,'ME','location','choice','{"code":"position","values":[],"answer":"Maine","postal":"ME","skill":"location","way":"choice","choices":["New Hampshire","Vermont","Maine","Rhode Island"],"also":[]}','Maine','right',1.79817741562323951719e+09);
INSERT INTO "marks" VALUES(17,11,'practice',6,3,'ME','capital','choice','{"code":"name_capital","values":["Maine"],"answer":"Augusta","postal":"ME","skill":"capital","way":"choice","choices":["Augusta","Concord","Portland","Montpelier"],"also":[]}','Concord','wrong',1.7981774156767234802e+09);
INSERT INTO "marks" VALUES(18,11,'practice',6,5,'VT','location','choice','{"code":"position","values":[],"answer":"Vermont","postal":"VT","skill":"location","way":"choice","choices":["Massachusetts","Vermont","Maine","New Hampshire"],"also":[]}','Vermont','right',1.7981774157708551884e+09);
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
INSERT INTO "matches" VALUES(1,1,'state-quiz',1,3,'{"settings":{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"choice","spelling_counts":false,"race":false,"seconds":0,"podium":true,"aloud":false,"own":[],"only_own":false},"questions":[{"code":"nickname","values":["Pine Tree State"],"answer":"Maine","postal":"ME","skill":"facts","way":"choice","choices":["Delaware","Maryland","Maine","Vermont"],"also":[]},{"code":"flower","values":["Sagebrush"],"answer":"Nevada","postal":"NV","skill":"facts","way":"choice","choices":["Utah","California","Nevada","Idaho"],"also":[]},{"code":"statehood","values":["6","1788-02-06"],"answer":"Massachusetts","postal":"MA","skill":"facts","way":"choice","choices":["Rhode Island","Connecticut","Massachusetts","Vermont"],"also":[]},{"code":"outline","values":[],"answer":"Georgia","postal":"GA","skill":"location","way":"choice","choices":["North Carolina","South Carolina","Georgia","Tennessee"],"also":[]}],"phase":"open","number":2,"opened_at":1798177412.309559,"closes_at":null,"time_outs":0,"paused_at":null,"rulings":{"1":{"unanswered":[],"accepted":[],"thrown_out":false,"first_right":0,"taps":null}},"quizmaster":null,"sat_out":[],"absent":[],"names_on_board":true,"handed_back":false}',NULL,NULL,0,1,3,'704aeb2ac10e0276519e9d31be7949fee48f6acfe1035153e4caaecda3e3ce81');
INSERT INTO "matches" VALUES(2,2,'name-the-capital',1,3,'{"settings":{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"typed","spelling_counts":false,"race":false,"seconds":0,"podium":true,"aloud":false,"own":[],"only_own":false},"questions":[{"code":"name_capital","values":["Arizona"],"answer":"Phoenix","postal":"AZ","skill":"capital","way":"typed","choices":[],"also":[]},{"code":"name_capital","values":["Montana"],"answer":"Helena","postal":"MT","skill":"capital","way":"typed","choices":[],"also":[]},{"code":"name_capital","values":["New Jersey"],"answer":"Trenton","postal":"NJ","skill":"capital","way":"typed","choices":[],"also":[]},{"code":"name_capital","values":["Maryland"],"answer":"Annapolis","postal":"MD","skill":"capital","way":"typed","choices":[],"also":[]}],"phase":"open","number":2,"opened_at":1798177413.0050383,"closes_at":null,"time_outs":0,"paused_at":null,"rulings":{"1":{"unanswered":[],"accepted":[],"thrown_out":false,"first_right":1,"taps":null}},"quizmaster":null,"sat_out":[],"absent":[],"names_on_board":true,"handed_back":false}',NULL,NULL,0,1,3,'704aeb2ac10e0276519e9d31be7949fee48f6acfe1035153e4caaecda3e3ce81');
INSERT INTO "matches" VALUES(3,3,'trucking:0',1,25,'{"game":{"settings":{"players":3,"discs":2,"way":"choice","everyone_answers":true,"profit_questions":false},"trucks":[{"route":["NV"],"colour":"green","money":550000,"cargo":null,"broken":false,"hauls":[],"from_buyers":50000,"fees":0},{"route":["MS","TN","KY","TN"],"colour":"yellow","money":480000,"cargo":{"owner":0,"product":"Horses","picture":"horses","origin":"KY","destination":"SC","paid":50000},"broken":false,"hauls":[],"from_buyers":30000,"fees":0},{"route":["CO","WY","CO","OK"],"colour":"red","money":590000,"cargo":null,"broken":false,"hauls":[{"cargo":{"owner":1,"product":"National parks","picture":"national-parks","origin":"WY","destination":"OK","paid":30000},"to":"OK","sold":120000,"swiped":false}],"from_buyers":0,"fees":0}],"discs":[{"owner":0,"at":"IL"},{"owner":1,"at":"GA"},{"owner":2,"at":"IN"},{"owner":2,"at":"CA"}],"deck":["RI","MN","NJ","NY","SD","FL","UT","ME","KS","AZ","WA","OH","ND","NM","WV","MI","NC","TX","ID","AR","TN","PA","WI","LA","VA","VT","MD","HI","AL","IA","OR","MA","MO","MT","AK","DE","CT","NE","NH","NV","MS","CO","OK"],"stage":"spin","player":0,"turn":5,"idle_turns":0,"spinner":1,"dial":5,"stayed":false,"product":"Horses"},"paused":false,"ended_early":false,"log":[{"code":"drove","values":[1,"MS","TN","KY"]},{"code":"buy_price","values":[1,3]},{"code":"bought","values":[1,0,"Horses",50000]},{"code":"destination","values":[1,"SC"]},{"code":"free_step","values":[1]},{"code":"drove","values":[1,"KY","TN"]},{"code":"spun","values":[2,1]},{"code":"drove","values":[2,"CO","OK"]},{"code":"sell_price","values":[2,5]},{"code":"sold","values":[2,"National parks",120000]},{"code":"repaired","values":[0]},{"code":"fact","values":["SC"]}],"logged":32,"ready_at":1798177465.4986668,"asked":[],"items":2,"told":{"0":{"item":2,"question":{"code":"name_capital","values":["South Carolina"],"answer":"Columbia","postal":"SC","skill":"capital","way":"choice","choices":[],"also":[]},"given":"Columbia","right":true}}}',NULL,NULL,0,1,0,'');
INSERT INTO "matches" VALUES(4,4,'shopping:0',1,25,'{"game":{"settings":{"players":3,"level":1,"easy_parking":false,"left_questions":true},"shoppers":[{"at":4,"wallet":{"coins":6,"bills":2},"basket":["yo-yo","banana"],"has_moved":true,"receipt":[{"reason":"bought","item":"yo-yo","cents":-50},{"reason":"bought","item":"banana","cents":-50}]},{"at":4,"wallet":{"coins":7,"bills":2},"basket":["pears"],"has_moved":true,"receipt":[{"reason":"bought","item":"pears","cents":-50}]},{"at":5,"wallet":{"coins":7,"bills":1},"basket":["ball","pineapples"],"has_moved":true,"receipt":[{"reason":"bought","item":"ball","cents":-50},{"reason":"bought","item":"pineapples","cents":-100}]}],"stage":"roll","player":0,"turn":7,"moves":22,"die":3,"bill":null,"winner":null},"paused":false,"ended_early":false,"log":[{"code":"walked","values":[2,0,1]},{"code":"bought","values":[2,50,"ball"]},{"code":"rolled","values":[0,3]},{"code":"walked","values":[0,1,2,3,4]},{"code":"bought","values":[0,50,"banana"]},{"code":"rolled","values":[1,1]},{"code":"walked","values":[1,5,4]},{"code":"has_one","values":[1]},{"code":"rolled","values":[2,3]},{"code":"crowded","values":[2]},{"code":"walked","values":[2,1,2,3,4,5]},{"code":"bought","values":[2,100,"pineapples"]}],"logged":19,"ready_at":1798177453.183207,"asked":[],"items":10,"told":{"0":{"item":8,"question":{"code":"left","values":["550","50"],"answer":"500","postal":"","skill":"money","way":"choice","choices":[],"also":[]},"given":"500","right":true}}}',NULL,NULL,0,1,0,'');
INSERT INTO "matches" VALUES(5,5,'669e5241a27b52c5e7beb5b8422958f2',1,2,'{"step":{"question":{"code":"products","values":["Lobsters","Blueberries","Potatoes","Paper"],"answer":"Maine","postal":"ME","skill":"facts","way":"choice","choices":["Kentucky","Maine","Oklahoma","Illinois"],"also":[]},"code":"","values":[],"item":3},"waiting":[{"question":{"code":"capital","values":["Richmond"],"answer":"Virginia","postal":"VA","skill":"capital","way":"choice","choices":["Virginia","North Carolina","Kentucky","Tennessee"],"also":[]},"code":"","values":[],"item":2},{"question":{"code":"tree","values":["Western hemlock"],"answer":"Washington","postal":"WA","skill":"facts","way":"choice","choices":["Nevada","Washington","Utah","Oregon"],"also":[]},"code":"","values":[],"item":1}],"phase":"asking","started_at":1798177415.3997025,"opened_at":1798177415.4313767,"number":2,"reveal":"each","spelling_counts":false}',1.79817801543137669568e+09,NULL,0,0,0,'');
INSERT INTO "matches" VALUES(6,6,'e57b355531b50ac3511d50fc3937648e',1,7,'{"step":{"question":{"code":"position","values":[],"answer":"Vermont","postal":"VT","skill":"location","way":"choice","choices":["Massachusetts","Vermont","Maine","New Hampshire"],"also":[]},"code":"","values":[],"item":null},"waiting":[{"question":{"code":"name_capital","values":["Vermont"],"answer":"Montpelier","postal":"VT","skill":"capital","way":"choice","choices":["Montpelier","Burlington","Augusta","Concord"],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"name_capital","values":["Maine"],"answer":"Augusta","postal":"ME","skill":"capital","way":"choice","choices":["Augusta","Portland","Concord","Lewiston"],"also":[]},"code":"again","values":[],"item":null},{"question":null,"code":"meet","values":["NH"],"item":null},{"question":{"code":"position","values":[],"answer":"New Hampshire","postal":"NH","skill":"location","way":"choice","choices":["New Hampshire","Massachusetts","Maine","Vermont"],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"name_capital","values":["New Hampshire"],"answer":"Concord","postal":"NH","skill":"capital","way":"choice","choices":["Montpelier","Manchester","Augusta","Concord"],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"find","values":["Maine"],"answer":"Maine","postal":"ME","skill":"location","way":"map","choices":[],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"find","values":["Vermont"],"answer":"Vermont","postal":"VT","skill":"location","way":"map","choices":[],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"find","values":["New Hampshire"],"answer":"New Hampshire","postal":"NH","skill":"location","way":"map","choices":[],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"capital","values":["Montpelier"],"answer":"Vermont","postal":"VT","skill":"capital","way":"map","choices":[],"also":[]},"code":"","values":[],"item":null},{"question":{"code":"capital","values":["Concord"],"answer":"New Hampshire","postal":"NH","skill":"capital","way":"map","choices":[],"also":[]},"code":"","values":[],"item":null}],"phase":"answered","started_at":1798177415.568907,"opened_at":1798177415.7441843,"number":5,"reveal":"each","spelling_counts":false,"mix_ups":[],"moved_at":1798177415.7708552,"seconds_spent":0.2019481658935547}',NULL,NULL,0,1,0,'');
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
INSERT INTO "seats" VALUES(1,1,0,1,'','{"answers":{"1":{"text":"Maine","at":1798177412.1906202,"right":true,"misspelt":false},"2":{"text":"California","at":1798177412.339687,"right":false,"misspelt":false}},"drafts":{}}',2,'aaa56a0a406e57b1eccde6a781eda68ec2b5cc0854b1a5826dfab8da81d81e86');
INSERT INTO "seats" VALUES(2,1,1,2,'','{"answers":{"1":{"text":"Maryland","at":1798177412.2270327,"right":false,"misspelt":false}},"drafts":{}}',1,'7121a9c4a366cec8551e16ccfeafb5b2822e76a94ff70497ce41a4b5126a173c');
INSERT INTO "seats" VALUES(3,2,0,3,'','{"answers":{"1":{"text":"Sacramento","at":1798177412.5605168,"right":false,"misspelt":false},"2":{"text":"Helena","at":1798177413.0254703,"right":true,"misspelt":false}},"drafts":{}}',2,'77ea70d55a1dad57d6e284f943befbc01a0b1aaab3139bdd45b8c1ce472c353f');
INSERT INTO "seats" VALUES(4,2,1,4,'','{"answers":{"1":{"text":"Phoenix","at":1798177412.9724796,"right":true,"misspelt":false}},"drafts":{}}',1,'bc2be32b335696469043709811f273eaa4218de03a444683eeb257e46d7114c1');
INSERT INTO "seats" VALUES(5,3,0,5,'','{}',5,'ec053d64cd3d864c747731eafcf2d0294fad49e6bf5c08fc41436e52039cb735');
INSERT INTO "seats" VALUES(6,3,1,6,'','{}',9,'b90ad1bd2ca6225281bc582f3bb2e69883f8a14c77a9d00cc3818807a0969d36');
INSERT INTO "seats" VALUES(7,3,2,NULL,'','{}',0,'');
INSERT INTO "seats" VALUES(8,4,0,7,'','{}',10,'c4cb55f16e9a99c7abf908937c0031e6c1c2d9de337a50d350d3aad16854935c');
INSERT INTO "seats" VALUES(9,4,1,8,'','{}',7,'8d5bc3e4f1b86742d42d34a8478f2a12b3302776fb3bbb45d074f05319fb7e0c');
INSERT INTO "seats" VALUES(10,4,2,NULL,'','{}',0,'');
INSERT INTO "seats" VALUES(11,5,0,9,'','{"replies":[{"number":1,"question":{"code":"outline","values":[],"answer":"Kansas","postal":"KS","skill":"location","way":"choice","choices":["Missouri","Nebraska","North Dakota","Kansas"],"also":[]},"given":"Kansas","verdict":"right","misspelt":false}]}',2,'c6b89f010f80b0e23049e31d4b03dce823c731c17d1ce9bc8f3e4cef7852f6b4');
INSERT INTO "seats" VALUES(12,6,0,11,'','{"replies":[{"number":2,"question":{"code":"position","values":[],"answer":"Maine","postal":"ME","skill":"location","way":"choice","choices":["New Hampshire","Vermont","Maine","Rhode Island"],"also":[]},"given":"Maine","verdict":"right","misspelt":false},{"number":3,"question":{"code":"name_capital","values":["Maine"],"answer":"Augusta","postal":"ME","skill":"capital","way":"choice","choices":["Augusta","Concord","Portland","Montpelier"],"also":[]},"given":"Concord","verdict":"wrong","misspelt":false},{"number":5,"question":{"code":"position","values":[],"answer":"Vermont","postal":"VT","skill":"location","way":"choice","choices":["Massachusetts","Vermont","Maine","New Hampshire"],"also":[]},"given":"Vermont","verdict":"right","misspelt":false}]}',7,'43ffc6e6045c2be72965d7c50a20ea5b80e4d9c118ccb23efee668b6d3029464');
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
INSERT INTO "sessions" VALUES(1,1,'state-quiz','{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"choice","spelling_counts":false,"race":false,"seconds":0,"podium":true,"aloud":false,"own":[],"only_own":false}','state-quiz','devices',1,NULL,0,NULL,0,'',1.79817741166193199161e+09,NULL);
INSERT INTO "sessions" VALUES(2,2,'name-the-capital','{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"typed","spelling_counts":false,"race":false,"seconds":0,"podium":true,"aloud":false,"own":[],"only_own":false}','name-the-capital','devices',1,NULL,0,NULL,0,'',1.79817741238979721066e+09,NULL);
INSERT INTO "sessions" VALUES(3,3,'trucking','{"players":3,"discs":2,"way":"choice","everyone_answers":true,"profit_questions":false}','trucking','devices',0,NULL,0,NULL,0,'',1.79817741305404925344e+09,NULL);
INSERT INTO "sessions" VALUES(4,4,'shopping','{"players":3,"level":1,"easy_parking":false,"left_questions":true}','shopping','devices',0,NULL,0,NULL,0,'',1.79817741435496878622e+09,NULL);
INSERT INTO "sessions" VALUES(5,5,'state-quiz','{"quiz":{"settings":{"states":[],"facts":["nickname","capital","position","outline","products","neighbours","statehood","largest_city","symbols"],"count":4,"way":"choice","spelling_counts":false,"race":false,"seconds":0,"podium":false,"aloud":false,"own":[],"only_own":false},"questions":[{"code":"tree","values":["Western hemlock"],"answer":"Washington","postal":"WA","skill":"facts","way":"choice","choices":["Nevada","Washington","Utah","Oregon"],"also":[]},{"code":"capital","values":["Richmond"],"answer":"Virginia","postal":"VA","skill":"capital","way":"choice","choices":["Virginia","North Carolina","Kentucky","Tennessee"],"also":[]},{"code":"products","values":["Lobsters","Blueberries","Potatoes","Paper"],"answer":"Maine","postal":"ME","skill":"facts","way":"choice","choices":["Kentucky","Maine","Oklahoma","Illinois"],"also":[]},{"code":"outline","values":[],"answer":"Kansas","postal":"KS","skill":"location","way":"choice","choices":["Missouri","Nebraska","North Dakota","Kansas"],"also":[]}],"phase":"lobby","number":0,"opened_at":0,"closes_at":null,"time_outs":0,"paused_at":null,"rulings":{},"quizmaster":null,"sat_out":[],"absent":[],"names_on_board":true,"handed_back":false},"attempts":2,"keep":"best"}','898d22095b11a9d764b490d266a94bef','assigned',1,NULL,1,NULL,0,'each',1.79817741534912586215e+09,1798782215.33527);
INSERT INTO "sessions" VALUES(6,6,'practice','null','608920d424ff3903f85095954038f59f','devices',0,NULL,0,11,0,'',1.79817741556807422637e+09,NULL);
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
INSERT INTO "sign_ins" VALUES(1,'99498865dbaf2ec56af2d3aac452fb2a197e7dbc4429180aee1f7dc8c4515c96',NULL,5,NULL,NULL,0,1.79820621307249784467e+09);
INSERT INTO "sign_ins" VALUES(2,'3b8f2c9a4885b497163e6141059b6be7ffa54bc848cc158bc0917deec9d1824d',NULL,6,NULL,1,0,1.79820621312854695317e+09);
INSERT INTO "sign_ins" VALUES(3,'5a5b3fce8810fbe42fb20a2ec0adae6372bf94044df6ac6c6ea90091f1687355',NULL,7,NULL,NULL,0,1.79820621442627692223e+09);
INSERT INTO "sign_ins" VALUES(4,'0e26e299abc5eb2e8c49a4f8a1d468f1943a4bae2bfbfcd7364d3a0dba2986c3',NULL,8,NULL,3,0,1.79820621445198392863e+09);
INSERT INTO "sign_ins" VALUES(5,'6c38bf8d8b72a6b8883da2a329260a64d8491e4657383db068aaeaf52c72a1ec',NULL,9,NULL,NULL,0,1.79820621537476658816e+09);
INSERT INTO "sign_ins" VALUES(6,'d7a6fd07dd92ec7ec166cead7acd4123d89c70c21555f802c316580bcb5c5dcf',NULL,11,NULL,NULL,0,1.79820621546813488008e+09);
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
INSERT INTO "students" VALUES(1,1,'Ava','Brooks','star sun ball','','HfvRlFDvVCtwMBV_1Ymg5JtKjCI8NWzdXJ3lmrgxjOc',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(2,1,'José','Álvarez','apple car cat','','28pBA-FMWAP05vexAHLLaZs3slDkye1ZLPPr3WHhNpA',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(3,2,'Ava','Brooks','tree fish apple','','wTSvCZx2lBbN-fn3xuV98L9ubqvT4n5aMoy4L7oc6yo',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(4,2,'José','Álvarez','dog car pizza','','QXZFfL6lbxgaRxacWIsBHj4iiYcRAQ0XC5c-EGGlr4M',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(5,3,'Ava','Brooks','pizza apple frog','','cfQpxsDq6qoupevcUOu8UuLgCOK5ioGKa0SUib7z3Co',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(6,3,'José','Álvarez','car dog apple','','_PWEUfl8B2f0niQmrtP9bDPBQRIM389zIHhXI1dgv3U',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(7,4,'Ava','Brooks','tree fish dog','','5gUOhgCXKV7S0tSiuaIDpfPpi1wrPPqBOAS1d0ZarvQ',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(8,4,'José','Álvarez','car rocket frog','','tjdH24ug8T_F3eYZpfuNB8p3qpUgBPtJzvTKksXy81Y',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(9,5,'Ava','Brooks','car frog tree','','JnK6bKM0AbAa8r7kiFROFVqWT9vzxsEZKyO902d2Dx0',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(10,5,'José','Álvarez','tree cat star','','DO0OhVGDf_EBS1x7ET31RroE92rwpOQPAmr27MgMvLw',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(11,6,'Ava','Brooks','ball car apple','','7wJO_i3bCQSQgILWrg_EAyWiVqaevp3IJexarD0NFhs',0,'usual',0,0,0,0,'en',0,0.0);
INSERT INTO "students" VALUES(12,6,'José','Álvarez','star pizza ball','','6LckkNIduzjUtzjM4ZCRhQnSP575wkeJj5XTW6ywh8A',0,'usual',0,0,0,0,'en',0,0.0);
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
INSERT INTO "teacher_links" VALUES(1,'167e43c0910455c94b8a1c8574e060eaf434dace4e70df187ea2b7fabd9fd252','Mr. Lee',NULL,1,1.79878221154391908643e+09);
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
INSERT INTO "teachers" VALUES(1,'Ms. Rivera','msrivera','scrypt:32768:8:1$z5XfqIpnMs77VLB8$b5a54859746b8204f8f60732fdc69db7e07f58f71fd60868bd9512b3d764a1adbe1040b9c46090cb44b8c427be5c195fc933710486aa7d8bd0bdd25bf0d538c7',NULL,12,0.0,1,'',0,0.0);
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
