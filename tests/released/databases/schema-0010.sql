BEGIN TRANSACTION;
CREATE TABLE admins (
	"key" VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	password_hash VARCHAR NOT NULL, 
	CONSTRAINT pk_admins PRIMARY KEY ("key")
);
INSERT INTO "admins" VALUES('editor','Editor','$argon2id$v=19$m=19456,t=6,p=1$Bmg4eU9ID+wIR+vcCzy0kw$Ekkn9+zqD1WZ6YQji7XEnt4LyZPugkMeWwK/Kt4qq0k');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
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
CREATE TABLE audit_log (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	who VARCHAR NOT NULL, 
	what VARCHAR NOT NULL, 
	CONSTRAINT pk_audit_log PRIMARY KEY (id)
);
INSERT INTO "audit_log" VALUES(1,'2026-03-14 09:00:00.000000','(command line)','Published “Écoutez!” for 2026-03-13, in place of “Balancing the books”.');
INSERT INTO "audit_log" VALUES(2,'2026-03-14 09:00:00.000000','(command line)','Published “What was that noise?” for 2026-03-14, in place of “Somebody''s at the door”.');
INSERT INTO "audit_log" VALUES(3,'2026-03-14 09:00:00.000000','Editor','Signed in.');
INSERT INTO "audit_log" VALUES(4,'2026-03-14 09:00:00.000000','Editor','Saved “In the kitchen” as a draft, from board.json.');
INSERT INTO "audit_log" VALUES(5,'2026-03-14 09:00:00.000000','Editor','Asked for a draft of each theme in a spreadsheet: 1 in all.');
INSERT INTO "audit_log" VALUES(6,'2026-03-14 09:00:00.000000','Editor','Ruled that BOWL fits “What was that noise?” (2026-03-14). Boards changed: 1. Games refunded: 1.');
INSERT INTO "audit_log" VALUES(7,'2026-03-14 09:00:00.000000','Editor','Voided 2026-03-13, “Écoutez!”. Reason: A misprint');
CREATE TABLE boards (
	id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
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
	CONSTRAINT pk_boards PRIMARY KEY (id), 
	CONSTRAINT uq_boards_day UNIQUE (day)
);
INSERT INTO "boards" VALUES('c19171fa77d7cd61','2026-03-13','9c831c6791db0f67','7b809833b8150220','admin','gentle',1,'Écoutez!','["GBLSPC", "KOWALL", "CRHSRC", "ONOGAS", "MRKNAH", "OUMBLE"]','["RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"]','["CROW", "HORN"]','["BLANK", "BOWL", "CLAN", "GROW", "MONK"]');
INSERT INTO "boards" VALUES('2f0da90f02bd136b','2026-03-14','5ed6a7986f01a17a','7b809833b8150220','admin','gentle',1,'What was that noise?','["CPSLBG", "LLAWOK", "CRSHRC", "SAGONO", "HANKRM", "ELBMUO"]','["RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"]','["BOWL", "CROW", "HORN"]','["BLANK", "CLAN", "GROW", "MONK"]');
CREATE TABLE codes (
	code_hash VARCHAR NOT NULL, 
	player_id INTEGER NOT NULL, 
	made_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	CONSTRAINT pk_codes PRIMARY KEY (code_hash), 
	CONSTRAINT fk_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('823a2d5d39228cf4cfa3e0b75870dbed96362d7750eea3e33e3c723125995b69',1,'2026-03-14 09:00:00.000000',NULL);
CREATE TABLE devices (
	token_hash VARCHAR NOT NULL, 
	player_id INTEGER NOT NULL, same_as VARCHAR, 
	CONSTRAINT pk_devices PRIMARY KEY (token_hash), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "devices" VALUES('01dff5386c34d2f9e1af6b4054123c2f54bd84efac0acce7e6f00c9593fa2bf6',1,NULL);
INSERT INTO "devices" VALUES('4dfe8a9a3a6fac1afede19f2b29505f326de82a81f97d7e98d830211db48524f',1,NULL);
INSERT INTO "devices" VALUES('8c983c31ef4733753ecf313e910cf3588a0ddd389f450bd06d177c078dde5afe',3,NULL);
INSERT INTO "devices" VALUES('f1a8b576ad3b31970f5b09a17907b69516c50fca11be718001caf6191b21c3e4',4,NULL);
CREATE TABLE drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	theme_key VARCHAR NOT NULL, 
	board JSON NOT NULL, 
	day DATE, 
	reviewed BOOLEAN NOT NULL, 
	rulings JSON NOT NULL, 
	origin VARCHAR NOT NULL
, freed_forms JSON DEFAULT '{}' NOT NULL, spare BOOLEAN DEFAULT 0 NOT NULL);
INSERT INTO "drafts" VALUES(1,'BALANCINGTHEBOOKS','{"theme": "Balancing the books", "rows": ["DIFSTI", "IERAPF", "TBOYLO", "TNILAR", "IRCLCP", "DECOME"], "words": ["PAYROLL", "CREDIT", "FISCAL", "INCOME", "PROFIT", "DEBIT"], "also_fits": ["BILL", "CALL", "EDIT", "PROFITS", "ROLL"], "decoys": ["BOIL", "BORE", "CALORIE", "CAROL", "CARP", "COLLAR", "COME", "DIRE", "ERAS", "FAST", "FITS", "FRAY", "FRIED", "OILY", "ORAL", "PAST", "RIDE", "ROBE", "SOME", "TIDE", "TIER", "TIRE", "TIRED", "TSAR"]}',NULL,1,'{}','Displaced from 13 March 2026','{}',1);
INSERT INTO "drafts" VALUES(2,'SOMEBODYSATTHEDOOR','{"theme": "Somebody''s at the door", "rows": ["NLSTKK", "RFEKLE", "AMUNHG", "OEGEIN", "CCHOOE", "KIACHY"], "words": ["KEYHOLE", "CHAIN", "FRAME", "GUEST", "HINGE", "KNOCK", "LOCK"], "also_fits": ["HOLE"], "decoys": ["CLOCK", "COOL", "ECHO", "HACK"]}',NULL,1,'{}','Displaced from 14 March 2026','{}',1);
INSERT INTO "drafts" VALUES(3,'INTHEKITCHEN','{"theme": "In the kitchen", "rows": ["PTESNK", "LTLNRB", "ELEIOA", "EPRELP", "AILLLO", "SKEDAW"], "words": ["SKILLET", "PEELER", "APRON", "LADLE", "PLATE", "BOWL", "SINK"], "also_fits": ["APRONS", "DELI", "INLET", "KILN", "KILNS", "LOOP", "PEAS", "PEEL", "PEELERS", "PIKE", "PIKED", "PILE", "PILED", "PLATED", "POOL", "ROLL", "SALT", "SLIP", "SLIT", "TILE", "TILED", "WALL"], "decoys": ["ASKED", "ILLS", "ISLE", "KILL", "KILLER", "KILLS", "LATE", "LIKE", "LIKED", "PILL", "POLL", "POOR", "REIN", "REINS", "ROLE", "SAIL", "SAILED", "SAILS", "SETTLE", "SETTLER", "SKILL", "SKILLS", "SKIP", "SKIT", "SNOOP", "SNOW", "TELL", "TELLS", "TILL", "WADE", "WOOL"]}',NULL,0,'{}','From board.json','{}',0);
INSERT INTO "drafts" VALUES(4,'BIRDS','{"theme": "Birds", "rows": ["NONENK", "IRVELR", "RBVWTO", "RECGSE", "WOEANS", "DAROAW"], "words": ["EAGLE", "RAVEN", "ROBIN", "STORK", "CROW", "DOVE", "SWAN", "WREN"], "also_fits": ["BIRD", "EAGLES", "NONE", "OVEN", "OVENS", "RAVE", "SNAG", "SNAGS", "SWANS", "TOES"], "decoys": ["AREA", "CROWN", "CROWNS", "DARE", "DROVE", "EVEN", "EVER", "IRON", "KNEE", "KNEEL", "NEVER", "OWNS", "ROAD", "WOVEN"]}',NULL,0,'{}','From a spreadsheet','{}',0);
CREATE TABLE forgiven (
	board_id VARCHAR NOT NULL, 
	word VARCHAR NOT NULL, 
	CONSTRAINT pk_forgiven PRIMARY KEY (board_id, word), 
	CONSTRAINT fk_forgiven_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "forgiven" VALUES('2f0da90f02bd136b','BOWL');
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
CREATE TABLE jobs (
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
	CONSTRAINT fk_jobs_draft_id FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE SET NULL
);
INSERT INTO "jobs" VALUES(1,'2361574bce8cef20','done','{"theme": {"title": "Birds", "words": ["ROBIN", "WREN", "EAGLE", "HERON", "SPARROW", "FINCH", "RAVEN", "CROW", "SWAN", "GOOSE", "PARROT", "FALCON", "PIGEON", "MAGPIE", "STORK", "DOVE", "PELICAN"], "also_fits": [], "day": null, "months": [], "near": []}, "difficulty": "fair", "required": [], "seeds": [2824841735], "any_difficulty": false, "ruled_decoys": []}',NULL,1,'[{"theme": "Birds", "rows": ["NONENK", "IRVELR", "RBVWTO", "RECGSE", "WOEANS", "DAROAW"], "words": ["EAGLE", "RAVEN", "ROBIN", "STORK", "CROW", "DOVE", "SWAN", "WREN"], "also_fits": ["BIRD", "EAGLES", "NONE", "OVEN", "OVENS", "RAVE", "SNAG", "SNAGS", "SWANS", "TOES"], "decoys": ["AREA", "CROWN", "CROWNS", "DARE", "DROVE", "EVEN", "EVER", "IRON", "KNEE", "KNEEL", "NEVER", "OWNS", "ROAD", "WOVEN"]}]','[]',4,'2026-03-14 09:00:00.000000');
CREATE TABLE last_links (
	device VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	set_aside INTEGER NOT NULL, 
	CONSTRAINT pk_last_links PRIMARY KEY (device), 
	CONSTRAINT fk_last_links_device FOREIGN KEY(device) REFERENCES devices (token_hash) ON DELETE CASCADE
);
INSERT INTO "last_links" VALUES('01dff5386c34d2f9e1af6b4054123c2f54bd84efac0acce7e6f00c9593fa2bf6','b80ddbe90c26c23505d1b5a6dd870766a30c92b485e1383b24bd17930c18ec7c',1);
CREATE TABLE loose_ends_moves (
	table_id VARCHAR NOT NULL, 
	turn INTEGER NOT NULL, 
	move VARCHAR NOT NULL, 
	CONSTRAINT pk_loose_ends_moves PRIMARY KEY (table_id, turn), 
	CONSTRAINT fk_loose_ends_moves_table_id FOREIGN KEY(table_id) REFERENCES loose_ends_tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "loose_ends_moves" VALUES('dfd8b0e3f1ddfac33c43d0d8',0,'H 8,8');
INSERT INTO "loose_ends_moves" VALUES('dfd8b0e3f1ddfac33c43d0d8',1,'E 9,8 HE:down:8,8');
INSERT INTO "loose_ends_moves" VALUES('dfd8b0e3f1ddfac33c43d0d8',2,'E 8,9 HE:across:8,8');
INSERT INTO "loose_ends_moves" VALUES('dfd8b0e3f1ddfac33c43d0d8',3,'V 8,10 WHICHEVER:across:8,4');
INSERT INTO "loose_ends_moves" VALUES('dfd8b0e3f1ddfac33c43d0d8',4,'F 7,9 FEW:down:7,9');
INSERT INTO "loose_ends_moves" VALUES('dfd8b0e3f1ddfac33c43d0d8',5,'I 9,7 LIE:across:9,6');
CREATE TABLE loose_ends_seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id INTEGER, 
	name VARCHAR NOT NULL, 
	strength VARCHAR, 
	arrival INTEGER NOT NULL, 
	CONSTRAINT pk_loose_ends_seats PRIMARY KEY (table_id, seat), 
	CONSTRAINT fk_loose_ends_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_loose_ends_seats_table_id FOREIGN KEY(table_id) REFERENCES loose_ends_tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "loose_ends_seats" VALUES('dfd8b0e3f1ddfac33c43d0d8',0,4,'',NULL,0);
INSERT INTO "loose_ends_seats" VALUES('dfd8b0e3f1ddfac33c43d0d8',1,NULL,'','easy',0);
CREATE TABLE loose_ends_tables (
	id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	deal VARCHAR NOT NULL, 
	explain_yourself BOOLEAN NOT NULL, 
	begun_at DATETIME NOT NULL, 
	moved_at DATETIME NOT NULL, 
	finished BOOLEAN NOT NULL, 
	CONSTRAINT pk_loose_ends_tables PRIMARY KEY (id)
);
INSERT INTO "loose_ends_tables" VALUES('dfd8b0e3f1ddfac33c43d0d8',6,'2 IOJHZVECEUFIMPKWBYEXCHUARDOAQG SDETAENITIRLNAOSIRSRSTNAEELOLE',0,'2026-03-14 09:00:00.000000','2026-03-14 09:00:00.000000',0);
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
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	created_at DATETIME NOT NULL
);
INSERT INTO "players" VALUES(1,'2026-03-13 09:00:00.000000');
INSERT INTO "players" VALUES(3,'2026-03-14 09:00:00.000000');
INSERT INTO "players" VALUES(4,'2026-03-14 09:00:00.000000');
CREATE TABLE reader_counts (
	id INTEGER NOT NULL, 
	claimed_at DATETIME NOT NULL, 
	counted_at DATETIME, 
	days JSON, 
	CONSTRAINT pk_reader_counts PRIMARY KEY (id)
);
INSERT INTO "reader_counts" VALUES(1,'2026-03-14 09:00:00.000000','2026-03-14 09:00:00.000000','{"2026-03-13": [1, 1, 1, 1, 1], "2026-03-14": [3, 2, 2, 0, 0]}');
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
INSERT INTO "rulings" VALUES('WHATWASTHATNOISE','BOWLED',1);
INSERT INTO "rulings" VALUES('WHATWASTHATNOISE','BOWL',1);
INSERT INTO "rulings" VALUES('WHATWASTHATNOISE','BOWLING',1);
INSERT INTO "rulings" VALUES('WHATWASTHATNOISE','BOWLS',1);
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
CREATE TABLE shipped_days (
	day DATE NOT NULL, corrections INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_shipped_days PRIMARY KEY (day)
);
INSERT INTO "shipped_days" VALUES('2026-03-13',0);
INSERT INTO "shipped_days" VALUES('2026-03-14',0);
CREATE TABLE sign_ins (
	token_hash VARCHAR NOT NULL, 
	admin_key VARCHAR NOT NULL, 
	begun_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_admin_key FOREIGN KEY(admin_key) REFERENCES admins ("key") ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('c000ac613b520773aed7422c8562764485bb0ab92db15b639574c52c1d51d3d0','editor','2026-03-14 09:00:00.000000','2026-03-21 09:00:00.000000');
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
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','decoy','BOWL',1);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','hints','',3);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','players','',3);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','score','100',1);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','score','55',0);
INSERT INTO "tallies" VALUES('2f0da90f02bd136b','score','70',1);
INSERT INTO "tallies" VALUES('c19171fa77d7cd61','decoy','BOWL',1);
INSERT INTO "tallies" VALUES('c19171fa77d7cd61','players','',1);
INSERT INTO "tallies" VALUES('c19171fa77d7cd61','score','85',1);
CREATE TABLE throttles (
	"key" VARCHAR NOT NULL, 
	tries INTEGER NOT NULL, 
	resets_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY ("key")
);
INSERT INTO "throttles" VALUES('37c6d028ac301a1071c7d272cae4eba5fdb1887af4158875a1a0328e36e231f4',0,'2026-03-14 09:10:00.000000');
INSERT INTO "throttles" VALUES('14aeb31ccfa9b3af0d285c7c637ce9a9d55f1f9f87be41cd4427f39214757748',1,'2026-03-14 09:10:00.000000');
INSERT INTO "throttles" VALUES('697035edc1ac0286db8433e0584a74bcde81df9c5d0108b092a29460f6e0931a',1,'2026-03-14 09:10:00.000000');
INSERT INTO "throttles" VALUES('2b8c0ea6dab4bef7229c0acba91ed10ce6ab676cd0358c53712542c4aea630c4',0,'2026-03-14 09:15:00.000000');
INSERT INTO "throttles" VALUES('c979dcb016b96afdc2342ee2f068f0c1fb94baf71af2e14ec1eba1748d8a23f3',0,'2026-03-14 09:15:00.000000');
INSERT INTO "throttles" VALUES('9f88f2bb36e10087dc5b78e00e05a41d4888375483bf113f839b2e28dfd21c0e',0,'2026-03-14 09:15:00.000000');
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
CREATE INDEX ix_boards_lineage ON boards (lineage);
CREATE INDEX ix_throttles_resets_at ON throttles (resets_at);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_games_board_id ON games (board_id);
CREATE INDEX ix_drafts_theme_key ON drafts (theme_key);
CREATE INDEX ix_jobs_batch ON jobs (batch);
CREATE INDEX ix_jobs_state ON jobs (state);
CREATE INDEX ix_codes_expires_at ON codes (expires_at);
CREATE INDEX ix_codes_player_id ON codes (player_id);
CREATE INDEX ix_set_aside_games_board_id ON set_aside_games (board_id);
CREATE INDEX ix_set_aside_games_player_id ON set_aside_games (player_id);
CREATE INDEX ix_loose_ends_seats_player_id ON loose_ends_seats (player_id);
CREATE INDEX ix_appeals_answered ON appeals (answered);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('drafts',4);
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('games',5);
INSERT INTO "sqlite_sequence" VALUES('jobs',1);
COMMIT;
