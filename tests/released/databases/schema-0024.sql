BEGIN TRANSACTION;
CREATE TABLE admins (
	"key" VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	password_hash VARCHAR NOT NULL, role VARCHAR DEFAULT 'admin' NOT NULL, 
	CONSTRAINT pk_admins PRIMARY KEY ("key")
);
INSERT INTO "admins" VALUES('editor','Editor','$argon2id$v=19$m=19456,t=6,p=1$8g//vQfXpnOoX3BkWe0nKg$sMjlBQV+OeC1RYn4y7I2ygdPJQZnXfz2M5v5j7eUOig','admin');
INSERT INTO "admins" VALUES('maker','Maker','$argon2id$v=19$m=19456,t=6,p=1$8g//vQfXpnOoX3BkWe0nKg$sMjlBQV+OeC1RYn4y7I2ygdPJQZnXfz2M5v5j7eUOig','maker');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0024');
CREATE TABLE "appeals" (
	game_id INTEGER NOT NULL, 
	word VARCHAR NOT NULL, 
	made_at DATETIME NOT NULL, 
	answered BOOLEAN NOT NULL, 
	reason VARCHAR DEFAULT '' NOT NULL, 
	told BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_appeals PRIMARY KEY (game_id, word), 
	CONSTRAINT fk_appeals_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "appeals" VALUES(4,'BOWL','2026-03-14 09:00:00.000000',0,'',0);
INSERT INTO "appeals" VALUES(8,'BLANK','2026-03-14 09:00:00.000000',0,'',0);
CREATE TABLE audit_log (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	who VARCHAR NOT NULL, 
	what VARCHAR NOT NULL, 
	CONSTRAINT pk_audit_log PRIMARY KEY (id)
);
INSERT INTO "audit_log" VALUES(1,'2026-03-14 09:00:00.000000','(command line)','Published “Écoutez!” for 2026-03-13, in place of “Balancing the books”.');
INSERT INTO "audit_log" VALUES(2,'2026-03-14 09:00:00.000000','(command line)','Published “What was that noise?” for 2026-03-14, in place of “Somebody''s at the door”.');
INSERT INTO "audit_log" VALUES(3,'2026-03-14 09:00:00.000000','Editor','Shared “Our words” by link.');
INSERT INTO "audit_log" VALUES(4,'2026-03-14 09:00:00.000000','Editor','Shared “Week 12” by link.');
INSERT INTO "audit_log" VALUES(5,'2026-03-14 09:00:00.000000','Editor','Signed in.');
INSERT INTO "audit_log" VALUES(6,'2026-03-14 09:00:00.000000','Editor','Saved “In the kitchen” as a draft, from board.json.');
INSERT INTO "audit_log" VALUES(7,'2026-03-14 09:00:00.000000','Editor','Asked for a draft of each theme in a spreadsheet: 1 in all.');
INSERT INTO "audit_log" VALUES(8,'2026-03-14 09:00:00.000000','Editor','Ruled that BOWL fits “What was that noise?” (2026-03-14). Boards changed: 2. Games refunded: 1.');
INSERT INTO "audit_log" VALUES(9,'2026-03-14 09:00:00.000000','Editor','Voided 2026-03-13, “Écoutez!”. Reason: A misprint');
INSERT INTO "audit_log" VALUES(10,'2026-03-14 09:00:00.000000','Editor','Invited Year 5 to be a maker.');
INSERT INTO "audit_log" VALUES(11,'2026-03-14 09:00:00.000000','Maker','Signed in.');
INSERT INTO "audit_log" VALUES(12,'2026-03-14 09:00:00.000000','Maker','Shared “What was that noise?” by link.');
INSERT INTO "audit_log" VALUES(13,'2026-03-14 09:00:00.000000','Maker','Ruled that BLANK fits “What was that noise?” (shared by link). Boards changed: 1. Games refunded: 1.');
INSERT INTO "audit_log" VALUES(14,'2026-03-14 09:00:00.000000','Editor','Changed the site. Home link: from “none” to “https://example.org/”.');
CREATE TABLE "boards" (
	id VARCHAR NOT NULL, 
	day DATE, 
	revision VARCHAR NOT NULL, 
	lineage VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	difficulty VARCHAR NOT NULL, 
	reviewed BOOLEAN NOT NULL, 
	theme VARCHAR NOT NULL, 
	rows JSON NOT NULL, 
	words JSON NOT NULL, 
	also_fits JSON NOT NULL, 
	decoys JSON NOT NULL, 
	byline VARCHAR DEFAULT ('') NOT NULL, 
	note VARCHAR DEFAULT ('') NOT NULL, 
	link_id INTEGER, 
	place INTEGER, 
	code VARCHAR, annotated JSON DEFAULT '[]' NOT NULL, near JSON DEFAULT '[]' NOT NULL, former_day DATE, hidden BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_boards PRIMARY KEY (id), 
	CONSTRAINT uq_boards_day UNIQUE (day), 
	CONSTRAINT fk_boards_link_id FOREIGN KEY(link_id) REFERENCES shared_links (id), 
	CONSTRAINT uq_boards_code UNIQUE (code)
);
INSERT INTO "boards" VALUES('c19171fa77d7cd61','2026-03-13','c4c986c5fc65405c','7b809833b8150220','admin','gentle',1,'Écoutez!','["GBLSPC", "KOWALL", "CRHSRC", "ONOGAS", "MRKNAH", "OUMBLE"]','["RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"]','["CROW", "HORN"]','["BLANK", "BOWL", "CLAN", "GROW", "MONK"]','','',NULL,NULL,'2026-03-13-c19171fa77d7cd61','[]','[]',NULL,0);
INSERT INTO "boards" VALUES('2f0da90f02bd136b','2026-03-14','15e30581927cdd8f','7b809833b8150220','admin','gentle',1,'What was that noise?','["CPSLBG", "LLAWOK", "CRSHRC", "SAGONO", "HANKRM", "ELBMUO"]','["RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"]','["BOWL", "CROW", "HORN"]','["BLANK", "CLAN", "GROW", "MONK"]','','',NULL,NULL,'2026-03-14-2f0da90f02bd136b','[]','[]',NULL,0);
INSERT INTO "boards" VALUES('39a5054fdd45fe3c',NULL,'7b19d05868a4cead','8de156eaaee82a0b','admin','gentle',1,'Our words','[".MUAE", "ALO\u00d1L", "T\u00c9SQN", "AANOI", "\u00d1S\u00cdA\u00d1"]','["ELNI\u00d1O", "MA\u00d1ANA", "QU\u00c9TAL", "A\u00d1OS", "S\u00cd"]','[]','[]','','',1,1,'NKMXSFGDHFDH','[{"written": "el ni\u00f1o", "clue": "the boy"}, {"written": "ma\u00f1ana", "clue": "tomorrow"}, {"written": "\u00bfqu\u00e9 tal?", "clue": "how are you?"}, {"written": "a\u00f1os", "clue": "years"}, {"written": "s\u00ed", "clue": "yes"}]','[]',NULL,0);
INSERT INTO "boards" VALUES('95bd2fdeb3ab239b',NULL,'81215589ae035270','7b809833b8150220','admin','gentle',1,'What was that noise?','["CPSLBG", "LLAWOK", "CRSHRC", "SAGONO", "HANKRM", "ELBMUO"]','["RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"]','["BOWL", "CROW", "HORN"]','["BLANK", "CLAN", "GROW", "MONK"]','','',2,1,'GWPZTWXNKXCM','[]','[]',NULL,0);
INSERT INTO "boards" VALUES('1d605f19c8d9792d',NULL,'4b0b575aa3ebd7c8','7b809833b8150220','admin','gentle',1,'Echoes','["GBLSPC", "KOWALL", "CRHSRC", "ONOGAS", "MRKNAH", "OUMBLE"]','["RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"]','["CROW", "HORN"]','["BLANK", "BOWL", "CLAN", "GROW", "MONK"]','','',2,2,'GWPZTWXNKXCM-2','[]','[]',NULL,0);
INSERT INTO "boards" VALUES('2e8668e5195bcdd1',NULL,'12f1f1838886cec9','7b809833b8150220','admin','gentle',1,'What was that noise?','["CPSLBG", "LLAWOK", "CRSHRC", "SAGONO", "HANKRM", "ELBMUO"]','["RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"]','["BLANK", "CROW", "HORN"]','["BOWL", "CLAN", "GROW", "MONK"]','','',3,1,'BTGMDFVRDNWW','[]','[]',NULL,0);
INSERT INTO "boards" VALUES('0000000000000000',NULL,'466d7a1bc26b11ac','7b809833b8150220','admin','gentle',1,'What was that noise?','["CPSLBG", "LLAWOK", "CRSHRC", "SAGONO", "HANKRM", "ELBMUO"]','["RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"]','["BOWL", "CROW", "HORN"]','["BLANK", "CLAN", "GROW", "MONK"]','','',NULL,NULL,'2026-03-06-0000000000000000','[]','[]','2026-03-06',1);
CREATE TABLE codes (
	code_hash VARCHAR NOT NULL, 
	player_id INTEGER NOT NULL, 
	made_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	CONSTRAINT pk_codes PRIMARY KEY (code_hash), 
	CONSTRAINT fk_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('78387eeb7f52e7fba707651c2e5fda86962e3a29abf28ef5bbba216e7921f0f4',1,'2026-03-14 09:00:00.000000',NULL);
CREATE TABLE day_numbers (
	day DATE NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_day_numbers PRIMARY KEY (day)
);
INSERT INTO "day_numbers" VALUES('2026-03-02',61);
INSERT INTO "day_numbers" VALUES('2026-03-09',68);
INSERT INTO "day_numbers" VALUES('2026-03-14',73);
INSERT INTO "day_numbers" VALUES('2026-01-15',15);
INSERT INTO "day_numbers" VALUES('2026-03-05',64);
INSERT INTO "day_numbers" VALUES('2026-03-07',66);
INSERT INTO "day_numbers" VALUES('2026-02-14',45);
INSERT INTO "day_numbers" VALUES('2026-02-18',49);
INSERT INTO "day_numbers" VALUES('2026-01-27',27);
INSERT INTO "day_numbers" VALUES('2026-01-29',29);
INSERT INTO "day_numbers" VALUES('2026-02-01',32);
INSERT INTO "day_numbers" VALUES('2026-01-19',19);
INSERT INTO "day_numbers" VALUES('2026-01-03',3);
INSERT INTO "day_numbers" VALUES('2026-02-07',38);
INSERT INTO "day_numbers" VALUES('2026-01-01',1);
INSERT INTO "day_numbers" VALUES('2026-01-06',6);
INSERT INTO "day_numbers" VALUES('2026-01-08',8);
INSERT INTO "day_numbers" VALUES('2026-02-27',58);
INSERT INTO "day_numbers" VALUES('2026-02-03',34);
INSERT INTO "day_numbers" VALUES('2026-03-10',69);
INSERT INTO "day_numbers" VALUES('2026-02-24',55);
INSERT INTO "day_numbers" VALUES('2026-01-04',4);
INSERT INTO "day_numbers" VALUES('2026-01-09',9);
INSERT INTO "day_numbers" VALUES('2026-01-22',22);
INSERT INTO "day_numbers" VALUES('2026-02-17',48);
INSERT INTO "day_numbers" VALUES('2026-01-17',17);
INSERT INTO "day_numbers" VALUES('2026-02-25',56);
INSERT INTO "day_numbers" VALUES('2026-01-20',20);
INSERT INTO "day_numbers" VALUES('2026-02-05',36);
INSERT INTO "day_numbers" VALUES('2026-02-11',42);
INSERT INTO "day_numbers" VALUES('2026-01-24',24);
INSERT INTO "day_numbers" VALUES('2026-02-12',43);
INSERT INTO "day_numbers" VALUES('2026-01-11',11);
INSERT INTO "day_numbers" VALUES('2026-02-13',44);
INSERT INTO "day_numbers" VALUES('2026-01-18',18);
INSERT INTO "day_numbers" VALUES('2026-01-16',16);
INSERT INTO "day_numbers" VALUES('2026-02-15',46);
INSERT INTO "day_numbers" VALUES('2026-02-22',53);
INSERT INTO "day_numbers" VALUES('2026-02-28',59);
INSERT INTO "day_numbers" VALUES('2026-03-03',62);
INSERT INTO "day_numbers" VALUES('2026-03-08',67);
INSERT INTO "day_numbers" VALUES('2026-02-10',41);
INSERT INTO "day_numbers" VALUES('2026-02-08',39);
INSERT INTO "day_numbers" VALUES('2026-03-13',72);
INSERT INTO "day_numbers" VALUES('2026-01-21',21);
INSERT INTO "day_numbers" VALUES('2026-01-13',13);
INSERT INTO "day_numbers" VALUES('2026-02-06',37);
INSERT INTO "day_numbers" VALUES('2026-02-02',33);
INSERT INTO "day_numbers" VALUES('2026-02-16',47);
INSERT INTO "day_numbers" VALUES('2026-01-26',26);
INSERT INTO "day_numbers" VALUES('2026-02-21',52);
INSERT INTO "day_numbers" VALUES('2026-02-23',54);
INSERT INTO "day_numbers" VALUES('2026-01-31',31);
INSERT INTO "day_numbers" VALUES('2026-01-10',10);
INSERT INTO "day_numbers" VALUES('2026-01-05',5);
INSERT INTO "day_numbers" VALUES('2026-01-30',30);
INSERT INTO "day_numbers" VALUES('2026-02-19',50);
INSERT INTO "day_numbers" VALUES('2026-01-28',28);
INSERT INTO "day_numbers" VALUES('2026-02-04',35);
INSERT INTO "day_numbers" VALUES('2026-01-23',23);
INSERT INTO "day_numbers" VALUES('2026-01-14',14);
INSERT INTO "day_numbers" VALUES('2026-03-11',70);
INSERT INTO "day_numbers" VALUES('2026-03-04',63);
INSERT INTO "day_numbers" VALUES('2026-03-01',60);
INSERT INTO "day_numbers" VALUES('2026-02-09',40);
INSERT INTO "day_numbers" VALUES('2026-01-07',7);
INSERT INTO "day_numbers" VALUES('2026-01-12',12);
INSERT INTO "day_numbers" VALUES('2026-02-20',51);
INSERT INTO "day_numbers" VALUES('2026-03-06',65);
INSERT INTO "day_numbers" VALUES('2026-01-02',2);
INSERT INTO "day_numbers" VALUES('2026-03-12',71);
INSERT INTO "day_numbers" VALUES('2026-01-25',25);
INSERT INTO "day_numbers" VALUES('2026-02-26',57);
CREATE TABLE devices (
	token_hash VARCHAR NOT NULL, 
	player_id INTEGER NOT NULL, same_as VARCHAR, before_https BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (token_hash), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "devices" VALUES('3d22f5df999259769e2d6c1b620da599ebd8f0fb23c2aed89d91e49090a9ded3',3,NULL,1);
INSERT INTO "devices" VALUES('6de000d991340daae849232efc44678dc4ab31fc20934e43a01aa3bc8265d8e0',1,NULL,1);
INSERT INTO "devices" VALUES('d2e34f489859d60739e55cebf1e6dfbde85cf7d5a26bb76f8119c921871abac2',4,NULL,1);
INSERT INTO "devices" VALUES('e271cfd27c6a8561da147f0dbcd426e5ed14259f74caeed99c26d3117cfa3cef',1,NULL,1);
INSERT INTO "devices" VALUES('eacbe77214c01c5430414855e1267f6a00636bd1d82a85784307271fbabf3fd7',6,NULL,1);
CREATE TABLE "drafts" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	theme_key VARCHAR NOT NULL, 
	board JSON NOT NULL, 
	day DATE, 
	reviewed BOOLEAN NOT NULL, 
	rulings JSON NOT NULL, 
	origin VARCHAR NOT NULL, 
	freed_forms JSON DEFAULT '{}' NOT NULL, 
	spare BOOLEAN DEFAULT 0 NOT NULL, 
	owner VARCHAR, set_key VARCHAR DEFAULT '' NOT NULL, set_place INTEGER DEFAULT '0' NOT NULL, made_from JSON, 
	CONSTRAINT fk_drafts_owner FOREIGN KEY(owner) REFERENCES admins ("key") ON DELETE SET NULL
);
INSERT INTO "drafts" VALUES(1,'BALANCINGTHEBOOKS','{"theme": "Balancing the books", "rows": ["DIFSTI", "IERAPF", "TBOYLO", "TNILAR", "IRCLCP", "DECOME"], "words": ["PAYROLL", "CREDIT", "FISCAL", "INCOME", "PROFIT", "DEBIT"], "also_fits": ["BILL", "CALL", "EDIT", "PROFITS", "ROLL"], "decoys": ["BOIL", "BORE", "CALORIE", "CAROL", "CARP", "COLLAR", "COME", "DIRE", "ERAS", "FAST", "FITS", "FRAY", "FRIED", "OILY", "ORAL", "PAST", "RIDE", "ROBE", "SOME", "TIDE", "TIER", "TIRE", "TIRED", "TSAR"], "note": "For all the talk of DEBIT and CREDIT, the finest double entry in the trade is the word \u201cbookkeeper\u201d, with three doubled letters in a row."}',NULL,1,'{}','Displaced from 13 March 2026','{}',1,NULL,'',0,NULL);
INSERT INTO "drafts" VALUES(2,'SOMEBODYSATTHEDOOR','{"theme": "Somebody''s at the door", "rows": ["NLSTKK", "RFEKLE", "AMUNHG", "OEGEIN", "CCHOOE", "KIACHY"], "words": ["KEYHOLE", "CHAIN", "FRAME", "GUEST", "HINGE", "KNOCK", "LOCK"], "also_fits": ["HOLE"], "decoys": ["CLOCK", "COOL", "ECHO", "HACK"], "note": "Almost everyone has a personal KNOCK, and hardly anyone chose it. Could you tell which GUEST was outside from the rhythm alone?"}',NULL,1,'{}','Displaced from 14 March 2026','{}',1,NULL,'',0,NULL);
INSERT INTO "drafts" VALUES(6,'INTHEKITCHEN','{"theme": "In the kitchen", "rows": ["PTESNK", "LTLNRB", "ELEIOA", "EPRELP", "AILLLO", "SKEDAW"], "words": ["SKILLET", "PEELER", "APRON", "LADLE", "PLATE", "BOWL", "SINK"], "also_fits": ["APRONS", "DELI", "INLET", "KILN", "KILNS", "LOOP", "PEAS", "PEEL", "PEELERS", "PIKE", "PIKED", "PILE", "PILED", "PLATED", "POOL", "ROLL", "SALT", "SLIP", "SLIT", "TILE", "TILED", "WALL", "WOOL"], "decoys": ["ASKED", "ILLS", "ISLE", "KILL", "KILLER", "KILLS", "LATE", "LIKE", "LIKED", "PILL", "POLL", "POOR", "REIN", "REINS", "ROLE", "SAIL", "SAILED", "SAILS", "SETTLE", "SETTLER", "SKILL", "SKILLS", "SKIP", "SKIT", "SNOOP", "SNOW", "TELL", "TELLS", "TILL", "WADE"], "near": ["DELI", "INLET", "KILN", "KILNS", "LOOP", "PEAS", "PEEL", "PIKE", "PIKED", "PILE", "PILED", "POOL", "ROLL", "SALT", "SLIP", "SLIT", "TILE", "TILED", "WALL", "WOOL"]}',NULL,0,'{}','From board.json','{}',0,NULL,'',0,NULL);
INSERT INTO "drafts" VALUES(7,'BIRDS','{"theme": "Birds", "rows": ["IGEAPF", "PEGINA", "NORASL", "WARPPC", "ORRNOR", "MTOEVA"], "words": ["SPARROW", "FALCON", "MAGPIE", "PARROT", "PIGEON", "RAVEN"], "also_fits": ["ARROW", "CROP", "CROPS", "FANS", "GRAIN", "GRAINS", "OVEN", "RAIN", "RAINS", "RAPS", "RAVE", "ROAR", "TORN"], "decoys": ["ARIA", "CLAN", "CLANS", "CLAP", "CLASP", "COPS", "CRAVE", "GRASP", "GROAN", "PAIN", "PAINS", "PAIR", "POPS", "SPAR", "WARP"], "near": ["ARROW", "CROP", "CROPS", "FANS", "GRAIN", "GRAINS", "OVEN", "RAIN", "RAINS", "RAPS", "RAVE", "ROAR", "TORN"]}',NULL,0,'{}','From a spreadsheet','{}',0,NULL,'',0,'{"theme": {"title": "Birds", "words": ["ROBIN", "WREN", "EAGLE", "HERON", "SPARROW", "FINCH", "RAVEN", "CROW", "SWAN", "GOOSE", "PARROT", "FALCON", "PIGEON", "MAGPIE", "STORK", "DOVE", "PELICAN"], "also_fits": [], "day": null, "months": [], "near": [], "byline": "", "note": "", "suits": null, "always": [], "twist": null}, "difficulty": "fair", "required": [], "seeds": [1240967110], "any_difficulty": false, "ruled_decoys": [], "answers": [], "whole_list": false, "no_decoys": false}');
CREATE TABLE forgiven (
	board_id VARCHAR NOT NULL, 
	word VARCHAR NOT NULL, 
	CONSTRAINT pk_forgiven PRIMARY KEY (board_id, word), 
	CONSTRAINT fk_forgiven_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "forgiven" VALUES('95bd2fdeb3ab239b','BOWL');
INSERT INTO "forgiven" VALUES('2f0da90f02bd136b','BOWL');
INSERT INTO "forgiven" VALUES('2e8668e5195bcdd1','BLANK');
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player_id INTEGER NOT NULL, 
	board_id VARCHAR NOT NULL, 
	begun_on DATE NOT NULL, 
	begun_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	score INTEGER, 
	CONSTRAINT fk_games_board_id FOREIGN KEY(board_id) REFERENCES boards (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_games_player_id_board_id UNIQUE (player_id, board_id)
);
INSERT INTO "games" VALUES(1,1,'c19171fa77d7cd61','2026-03-13','2026-03-13 09:00:00.000000','2026-03-13 09:00:00.000000',85);
INSERT INTO "games" VALUES(2,1,'2f0da90f02bd136b','2026-03-14','2026-03-14 09:00:00.000000','2026-03-14 09:00:00.000000',100);
INSERT INTO "games" VALUES(4,3,'2f0da90f02bd136b','2026-03-14','2026-03-14 09:00:00.000000','2026-03-14 09:00:00.000000',70);
INSERT INTO "games" VALUES(5,4,'2f0da90f02bd136b','2026-03-14','2026-03-14 09:00:00.000000',NULL,NULL);
INSERT INTO "games" VALUES(6,5,'95bd2fdeb3ab239b','2026-03-14','2026-03-14 09:00:00.000000','2026-03-14 09:00:00.000000',100);
INSERT INTO "games" VALUES(7,4,'95bd2fdeb3ab239b','2026-03-14','2026-03-14 09:00:00.000000',NULL,NULL);
INSERT INTO "games" VALUES(8,6,'2e8668e5195bcdd1','2026-03-14','2026-03-14 09:00:00.000000',NULL,NULL);
CREATE TABLE https_start (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_https_start PRIMARY KEY (id)
);
INSERT INTO "https_start" VALUES(1,'2026-03-14 09:00:00.000000');
CREATE TABLE invitations (
	token_hash VARCHAR NOT NULL, 
	invitee VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, 
	accepted_as VARCHAR, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash)
);
INSERT INTO "invitations" VALUES('e2aba065ba15771eaa588db583c4bbe0e704a426995038c405fe551f512d9af0','Year 5','2026-03-21 09:00:00.000000',NULL);
CREATE TABLE "jobs" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	batch VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	request JSON NOT NULL, 
	day DATE, 
	wanted INTEGER NOT NULL, 
	boards JSON NOT NULL, 
	reasons JSON NOT NULL, 
	draft_id INTEGER, 
	heard_at DATETIME NOT NULL, 
	owner VARCHAR, set_drafts JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT fk_jobs_draft_id FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE SET NULL, 
	CONSTRAINT fk_jobs_owner FOREIGN KEY(owner) REFERENCES admins ("key") ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES(1,'c1c5894a453fea57','done','{"theme": {"title": "Birds", "words": ["ROBIN", "WREN", "EAGLE", "HERON", "SPARROW", "FINCH", "RAVEN", "CROW", "SWAN", "GOOSE", "PARROT", "FALCON", "PIGEON", "MAGPIE", "STORK", "DOVE", "PELICAN"], "also_fits": [], "day": null, "months": [], "near": [], "byline": "", "note": "", "suits": null, "always": [], "twist": null}, "difficulty": "fair", "required": [], "seeds": [1240967110], "any_difficulty": false, "ruled_decoys": [], "answers": [], "whole_list": false, "no_decoys": false}',NULL,1,'[{"theme": "Birds", "rows": ["IGEAPF", "PEGINA", "NORASL", "WARPPC", "ORRNOR", "MTOEVA"], "words": ["SPARROW", "FALCON", "MAGPIE", "PARROT", "PIGEON", "RAVEN"], "also_fits": ["ARROW", "CROP", "CROPS", "FANS", "GRAIN", "GRAINS", "OVEN", "RAIN", "RAINS", "RAPS", "RAVE", "ROAR", "TORN"], "decoys": ["ARIA", "CLAN", "CLANS", "CLAP", "CLASP", "COPS", "CRAVE", "GRASP", "GROAN", "PAIN", "PAINS", "PAIR", "POPS", "SPAR", "WARP"], "near": ["ARROW", "CROP", "CROPS", "FANS", "GRAIN", "GRAINS", "OVEN", "RAIN", "RAINS", "RAPS", "RAVE", "ROAR", "TORN"]}]','[]',7,'2026-03-14 09:00:00.000000',NULL,'[]');
CREATE TABLE last_links (
	device VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	set_aside INTEGER NOT NULL, set_aside_days JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_last_links PRIMARY KEY (device), 
	CONSTRAINT fk_last_links_device FOREIGN KEY(device) REFERENCES devices (token_hash) ON DELETE CASCADE
);
INSERT INTO "last_links" VALUES('e271cfd27c6a8561da147f0dbcd426e5ed14259f74caeed99c26d3117cfa3cef','47064049e2495675c59103dded634b7495305f7da02a6fd632a5f42e59531090',1,'["2026-03-14"]');
CREATE TABLE loose_ends_moves (
	table_id VARCHAR NOT NULL, 
	turn INTEGER NOT NULL, 
	move VARCHAR NOT NULL, by_stand_in BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_loose_ends_moves PRIMARY KEY (table_id, turn), 
	CONSTRAINT fk_loose_ends_moves_table_id FOREIGN KEY(table_id) REFERENCES loose_ends_tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "loose_ends_moves" VALUES('443cdde0d11bb89ab855497f',0,'A 8,8',0);
INSERT INTO "loose_ends_moves" VALUES('443cdde0d11bb89ab855497f',1,'Y 7,8 YARD:down:7,8',0);
INSERT INTO "loose_ends_moves" VALUES('443cdde0d11bb89ab855497f',2,'O 7,9 YOU:across:7,8',0);
INSERT INTO "loose_ends_moves" VALUES('443cdde0d11bb89ab855497f',3,'A 8,7 BAZAAR:across:8,4',0);
INSERT INTO "loose_ends_moves" VALUES('443cdde0d11bb89ab855497f',4,'H 6,9 WHO:down:5,9',0);
INSERT INTO "loose_ends_moves" VALUES('443cdde0d11bb89ab855497f',5,'B 6,10 NEIGHBOR:across:6,5',0);
CREATE TABLE loose_ends_seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id INTEGER, 
	name VARCHAR NOT NULL, 
	strength VARCHAR, 
	arrival INTEGER NOT NULL, owner VARCHAR DEFAULT 'person' NOT NULL, 
	CONSTRAINT pk_loose_ends_seats PRIMARY KEY (table_id, seat), 
	CONSTRAINT fk_loose_ends_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_loose_ends_seats_table_id FOREIGN KEY(table_id) REFERENCES loose_ends_tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "loose_ends_seats" VALUES('443cdde0d11bb89ab855497f',0,4,'',NULL,0,'person');
INSERT INTO "loose_ends_seats" VALUES('443cdde0d11bb89ab855497f',1,NULL,'','easy',0,'computer');
CREATE TABLE loose_ends_tables (
	id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	deal VARCHAR NOT NULL, 
	explain_yourself BOOLEAN NOT NULL, 
	begun_at DATETIME NOT NULL, 
	moved_at DATETIME NOT NULL, 
	finished BOOLEAN NOT NULL, rematch_of VARCHAR, 
	CONSTRAINT pk_loose_ends_tables PRIMARY KEY (id)
);
INSERT INTO "loose_ends_tables" VALUES('443cdde0d11bb89ab855497f',6,'2 OAHEKBXYHAEURPFOGIMIJCEZVUQDWC RLETITTSSNSNLIEOOEERAIADEARNSL',0,'2026-03-14 09:00:00.000000','2026-03-14 09:00:00.000000',0,NULL);
CREATE TABLE maker_rulings (
	owner VARCHAR NOT NULL, 
	theme_key VARCHAR NOT NULL, 
	word VARCHAR NOT NULL, 
	fits BOOLEAN NOT NULL, 
	CONSTRAINT pk_maker_rulings PRIMARY KEY (owner, theme_key, word), 
	CONSTRAINT fk_maker_rulings_owner FOREIGN KEY(owner) REFERENCES admins ("key") ON DELETE CASCADE
);
INSERT INTO "maker_rulings" VALUES('maker','WHATWASTHATNOISE','BLANKED',1);
INSERT INTO "maker_rulings" VALUES('maker','WHATWASTHATNOISE','BLANKS',1);
INSERT INTO "maker_rulings" VALUES('maker','WHATWASTHATNOISE','BLANK',1);
INSERT INTO "maker_rulings" VALUES('maker','WHATWASTHATNOISE','BLANKER',1);
CREATE TABLE moves (
	game_id INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	verdict VARCHAR NOT NULL, 
	word VARCHAR NOT NULL, 
	route VARCHAR NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES(1,0,'decoy','BOWL','1 7 8 2');
INSERT INTO "moves" VALUES(1,1,'cleared','RUMBLE','25 31 32 33 34 35');
INSERT INTO "moves" VALUES(1,2,'cleared','BOOM','1 7 18 24');
INSERT INTO "moves" VALUES(1,3,'cleared','SPLASH','3 4 10 9 15 14');
INSERT INTO "moves" VALUES(1,4,'cleared','CRASH','17 16 22 23 29');
INSERT INTO "moves" VALUES(1,5,'cleared','CLANG','5 11 28 27 21');
INSERT INTO "moves" VALUES(1,6,'cleared','KNOCK','26 19 30 12 6');
INSERT INTO "moves" VALUES(2,0,'cleared','RUMBLE','28 34 33 32 31 30');
INSERT INTO "moves" VALUES(2,1,'cleared','BOOM','4 10 23 29');
INSERT INTO "moves" VALUES(2,2,'cleared','SPLASH','2 1 7 8 14 15');
INSERT INTO "moves" VALUES(2,3,'cleared','CRASH','12 13 19 18 24');
INSERT INTO "moves" VALUES(2,4,'cleared','CLANG','0 6 25 26 20');
INSERT INTO "moves" VALUES(2,5,'cleared','KNOCK','27 22 35 17 11');
INSERT INTO "moves" VALUES(4,0,'decoy','BOWL','4 10 9 3');
INSERT INTO "moves" VALUES(4,1,'not_yet','CRASH','12 13 19 18 24');
INSERT INTO "moves" VALUES(4,2,'hint','RUMBLE','28');
INSERT INTO "moves" VALUES(4,3,'hint','RUMBLE','28 34');
INSERT INTO "moves" VALUES(4,4,'cleared','RUMBLE','28 34 33 32 31 30');
INSERT INTO "moves" VALUES(4,5,'cleared','BOOM','4 10 23 29');
INSERT INTO "moves" VALUES(4,6,'cleared','SPLASH','2 1 7 8 14 15');
INSERT INTO "moves" VALUES(4,7,'cleared','CRASH','12 13 19 18 24');
INSERT INTO "moves" VALUES(4,8,'cleared','CLANG','0 6 25 26 20');
INSERT INTO "moves" VALUES(4,9,'cleared','KNOCK','27 22 35 17 11');
INSERT INTO "moves" VALUES(5,0,'hint','RUMBLE','28');
INSERT INTO "moves" VALUES(5,1,'cleared','SPLASH','2 1 7 8 14 15');
INSERT INTO "moves" VALUES(6,0,'cleared','RUMBLE','28 34 33 32 31 30');
INSERT INTO "moves" VALUES(6,1,'cleared','BOOM','4 10 23 29');
INSERT INTO "moves" VALUES(6,2,'cleared','SPLASH','2 1 7 8 14 15');
INSERT INTO "moves" VALUES(6,3,'cleared','CRASH','12 13 19 18 24');
INSERT INTO "moves" VALUES(6,4,'cleared','CLANG','0 6 25 26 20');
INSERT INTO "moves" VALUES(6,5,'cleared','KNOCK','27 22 35 17 11');
INSERT INTO "moves" VALUES(7,0,'hint','RUMBLE','28');
INSERT INTO "moves" VALUES(8,0,'decoy','BLANK','32 31 25 26 27');
CREATE TABLE owner_choices (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	first_day DATE NOT NULL, 
	shipped_boards BOOLEAN NOT NULL, 
	encores BOOLEAN NOT NULL, 
	loose_ends BOOLEAN NOT NULL, 
	accent VARCHAR NOT NULL, 
	home_link VARCHAR NOT NULL, 
	logo VARCHAR NOT NULL, 
	undo JSON, first_number INTEGER DEFAULT '1' NOT NULL, undo_numbers JSON, 
	CONSTRAINT pk_owner_choices PRIMARY KEY (id)
);
INSERT INTO "owner_choices" VALUES(1,'Crumble','2026-01-01',1,1,1,'','https://example.org/','','{"home_link": "none"}',1,NULL);
CREATE TABLE owner_pictures (
	name VARCHAR NOT NULL, 
	png BLOB NOT NULL, 
	CONSTRAINT pk_owner_pictures PRIMARY KEY (name)
);
INSERT INTO "owner_pictures" VALUES('earlier-logo',X'89504E470D0A1A0A0000000D4948445200000002000000020802000000FDD49A730000001649444154789C6364606860606060626060606060000005AA0084E41078C00000000049454E44AE426082');
CREATE TABLE past_days (
	day DATE NOT NULL, 
	was_blank BOOLEAN NOT NULL, 
	CONSTRAINT pk_past_days PRIMARY KEY (day)
);
INSERT INTO "past_days" VALUES('2026-03-13',0);
INSERT INTO "past_days" VALUES('2026-03-06',1);
CREATE TABLE past_lists (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	owner VARCHAR, 
	theme_key VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	request JSON NOT NULL, 
	CONSTRAINT fk_past_lists_owner FOREIGN KEY(owner) REFERENCES admins ("key") ON DELETE CASCADE
);
INSERT INTO "past_lists" VALUES(1,NULL,'BIRDS','Birds','{"theme": {"title": "Birds", "words": ["ROBIN", "WREN", "EAGLE", "HERON", "SPARROW", "FINCH", "RAVEN", "CROW", "SWAN", "GOOSE", "PARROT", "FALCON", "PIGEON", "MAGPIE", "STORK", "DOVE", "PELICAN"], "also_fits": [], "day": null, "months": [], "near": [], "byline": "", "note": "", "suits": null, "always": [], "twist": null}, "difficulty": "fair", "required": [], "seeds": [], "any_difficulty": false, "ruled_decoys": [], "answers": [], "whole_list": false, "no_decoys": false}');
CREATE TABLE player_names (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	link_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, number INTEGER DEFAULT '0' NOT NULL, code VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT fk_player_names_link_id FOREIGN KEY(link_id) REFERENCES shared_links (id) ON DELETE CASCADE, 
	CONSTRAINT fk_player_names_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_player_names_link_id_player_id UNIQUE (link_id, player_id)
);
INSERT INTO "player_names" VALUES(1,2,5,'Zoë',1,'GWPZTWXNKXCM');
INSERT INTO "player_names" VALUES(2,2,4,'Sam',2,'GWPZTWXNKXCM');
INSERT INTO "player_names" VALUES(3,3,6,'',1,'BTGMDFVRDNWW');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	created_at DATETIME NOT NULL
);
INSERT INTO "players" VALUES(1,'2026-03-13 09:00:00.000000');
INSERT INTO "players" VALUES(3,'2026-03-14 09:00:00.000000');
INSERT INTO "players" VALUES(4,'2026-03-14 09:00:00.000000');
INSERT INTO "players" VALUES(5,'2026-03-14 09:00:00.000000');
INSERT INTO "players" VALUES(6,'2026-03-14 09:00:00.000000');
CREATE TABLE reader_counts (
	id INTEGER NOT NULL, 
	claimed_at DATETIME NOT NULL, 
	counted_at DATETIME, 
	days JSON, 
	CONSTRAINT pk_reader_counts PRIMARY KEY (id)
);
INSERT INTO "reader_counts" VALUES(1,'2026-03-14 09:00:00.000000','2026-03-14 09:00:00.000000','{"2026-03-13": [1, 1, 1, 1, 1, 1], "2026-03-14": [3, 2, 2, 0, 0, 0]}');
CREATE TABLE refunds_told (
	game_id INTEGER NOT NULL, 
	word VARCHAR NOT NULL, 
	CONSTRAINT pk_refunds_told PRIMARY KEY (game_id, word), 
	CONSTRAINT fk_refunds_told_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "refunds_told" VALUES(4,'BOWL');
CREATE TABLE rulings (
	theme_key VARCHAR NOT NULL, 
	word VARCHAR NOT NULL, 
	fits BOOLEAN NOT NULL, 
	CONSTRAINT pk_rulings PRIMARY KEY (theme_key, word)
);
INSERT INTO "rulings" VALUES('WHATWASTHATNOISE','BOWL',1);
INSERT INTO "rulings" VALUES('WHATWASTHATNOISE','BOWLS',1);
INSERT INTO "rulings" VALUES('WHATWASTHATNOISE','BOWLING',1);
INSERT INTO "rulings" VALUES('WHATWASTHATNOISE','BOWLED',1);
CREATE TABLE set_aside_games (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	board_id VARCHAR NOT NULL, 
	begun_on DATE NOT NULL, 
	begun_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	score INTEGER, 
	moves JSON NOT NULL, 
	CONSTRAINT pk_set_aside_games PRIMARY KEY (id), 
	CONSTRAINT fk_set_aside_games_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_set_aside_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "set_aside_games" VALUES(1,1,'2f0da90f02bd136b','2026-03-14','2026-03-14 09:00:00.000000',NULL,NULL,'[["hint", "RUMBLE", "28"]]');
CREATE TABLE setup_links (
	token_hash VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_setup_links PRIMARY KEY (token_hash)
);
INSERT INTO "setup_links" VALUES('unusable','2026-03-14 09:00:00.000000');
CREATE TABLE shared_links (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	owner VARCHAR, 
	no_decoys BOOLEAN NOT NULL, 
	asks_names BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	made_at DATETIME NOT NULL, 
	first_draft_id INTEGER, shows VARCHAR DEFAULT 'neither' NOT NULL, small_letters BOOLEAN DEFAULT 0 NOT NULL, joined INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT fk_shared_links_owner FOREIGN KEY(owner) REFERENCES admins ("key") ON DELETE SET NULL, 
	CONSTRAINT uq_shared_links_code UNIQUE (code)
);
INSERT INTO "shared_links" VALUES(1,'NKMXSFGDHFDH','Our words',NULL,1,0,0,'2026-03-14 09:00:00.000000',3,'clues',1,0);
INSERT INTO "shared_links" VALUES(2,'GWPZTWXNKXCM','Week 12',NULL,0,1,0,'2026-03-14 09:00:00.000000',4,'neither',0,2);
INSERT INTO "shared_links" VALUES(3,'BTGMDFVRDNWW','What was that noise?','maker',0,0,0,'2026-03-14 09:00:00.000000',8,'neither',0,1);
CREATE TABLE shipped_days (
	day DATE NOT NULL, corrections INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_shipped_days PRIMARY KEY (day)
);
INSERT INTO "shipped_days" VALUES('2026-03-13',1);
INSERT INTO "shipped_days" VALUES('2026-03-14',1);
CREATE TABLE sign_ins (
	token_hash VARCHAR NOT NULL, 
	admin_key VARCHAR NOT NULL, 
	begun_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_admin_key FOREIGN KEY(admin_key) REFERENCES admins ("key") ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('cc6b2e5ff7448b555b7f4c590a545baf0af67165e581d8cc6a9516b993587bc3','editor','2026-03-14 09:00:00.000000','2026-03-21 09:00:00.000000');
INSERT INTO "sign_ins" VALUES('b492f11ddead571867e2aafecf065858d7678733e3053af324691e108f6fec2e','maker','2026-03-14 09:00:00.000000','2026-03-21 09:00:00.000000');
CREATE TABLE tallies (
	board_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	total INTEGER NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (board_id, kind, "key"), 
	CONSTRAINT fk_tallies_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('2e8668e5195bcdd1','decoy','BLANK',1);
INSERT INTO "tallies" VALUES('2e8668e5195bcdd1','players','',1);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','decoy','BOWL',1);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','hints','',3);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','players','',3);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','score','100',1);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','score','55',0);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','score','70',1);
INSERT INTO "tallies" VALUES('95bd2fdeb3ab239b','hints','',1);
INSERT INTO "tallies" VALUES('95bd2fdeb3ab239b','players','',2);
INSERT INTO "tallies" VALUES('95bd2fdeb3ab239b','score','100',1);
INSERT INTO "tallies" VALUES('c19171fa77d7cd61','decoy','BOWL',1);
INSERT INTO "tallies" VALUES('c19171fa77d7cd61','players','',1);
INSERT INTO "tallies" VALUES('c19171fa77d7cd61','score','85',1);
CREATE TABLE throttles (
	"key" VARCHAR NOT NULL, 
	tries INTEGER NOT NULL, 
	resets_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY ("key")
);
INSERT INTO "throttles" VALUES('353a7fbaf909c1384ba26bc3034fdeca8a57e2f9cbeca445b0bcdcc0e9e51924',0,'2026-03-14 09:10:00.000000');
INSERT INTO "throttles" VALUES('b1a31dd854f9abccb84d73ba9a16746d61ff9f6e8fa974299511e8e10d3b6cde',1,'2026-03-14 09:10:00.000000');
INSERT INTO "throttles" VALUES('ef83ce8f1d847dc4fd09805d1e58e45c95a896c20faac52ae92e27d5bec7b0cd',1,'2026-03-14 09:10:00.000000');
INSERT INTO "throttles" VALUES('2b8c0ea6dab4bef7229c0acba91ed10ce6ab676cd0358c53712542c4aea630c4',0,'2026-03-14 09:15:00.000000');
INSERT INTO "throttles" VALUES('c979dcb016b96afdc2342ee2f068f0c1fb94baf71af2e14ec1eba1748d8a23f3',0,'2026-03-14 09:15:00.000000');
INSERT INTO "throttles" VALUES('9f88f2bb36e10087dc5b78e00e05a41d4888375483bf113f839b2e28dfd21c0e',0,'2026-03-14 09:15:00.000000');
INSERT INTO "throttles" VALUES('b7e027630e57ef8d25c40db9cefd4e5205b1e4a92f13696542ba411c14a6dcfa',0,'2026-03-14 09:15:00.000000');
INSERT INTO "throttles" VALUES('15e04410a436946f4a47118a554ba5ec1e8e094fe4341b0faa11b10522a563a4',0,'2026-03-14 09:15:00.000000');
CREATE TABLE unfinished_refunds (
	board_id VARCHAR NOT NULL, 
	last_game_done INTEGER NOT NULL, 
	CONSTRAINT pk_unfinished_refunds PRIMARY KEY (board_id), 
	CONSTRAINT fk_unfinished_refunds_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "unfinished_refunds" VALUES('2f0da90f02bd136b',0);
CREATE TABLE voided_days (
	day DATE NOT NULL, 
	reason VARCHAR NOT NULL, 
	CONSTRAINT pk_voided_days PRIMARY KEY (day)
);
INSERT INTO "voided_days" VALUES('2026-03-13','A misprint');
CREATE INDEX ix_throttles_resets_at ON throttles (resets_at);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_games_board_id ON games (board_id);
CREATE INDEX ix_codes_expires_at ON codes (expires_at);
CREATE INDEX ix_codes_player_id ON codes (player_id);
CREATE INDEX ix_set_aside_games_board_id ON set_aside_games (board_id);
CREATE INDEX ix_set_aside_games_player_id ON set_aside_games (player_id);
CREATE INDEX ix_loose_ends_seats_player_id ON loose_ends_seats (player_id);
CREATE INDEX ix_appeals_answered ON appeals (answered);
CREATE INDEX ix_loose_ends_tables_rematch_of ON loose_ends_tables (rematch_of);
CREATE INDEX ix_player_names_player_id ON player_names (player_id);
CREATE INDEX ix_boards_lineage ON boards (lineage);
CREATE INDEX ix_boards_link_id ON boards (link_id);
CREATE INDEX ix_drafts_theme_key ON drafts (theme_key);
CREATE INDEX ix_drafts_owner ON drafts (owner);
CREATE INDEX ix_jobs_batch ON jobs (batch);
CREATE INDEX ix_jobs_state ON jobs (state);
CREATE INDEX ix_jobs_owner ON jobs (owner);
CREATE INDEX ix_boards_former_day ON boards (former_day);
CREATE INDEX ix_past_lists_theme_key ON past_lists (theme_key);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('drafts',8);
INSERT INTO "sqlite_sequence" VALUES('jobs',1);
INSERT INTO "sqlite_sequence" VALUES('player_names',3);
INSERT INTO "sqlite_sequence" VALUES('players',6);
INSERT INTO "sqlite_sequence" VALUES('games',8);
INSERT INTO "sqlite_sequence" VALUES('shared_links',3);
INSERT INTO "sqlite_sequence" VALUES('past_lists',1);
COMMIT;
