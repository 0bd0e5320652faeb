BEGIN TRANSACTION;
CREATE TABLE admins (
	"key" VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	password_hash VARCHAR NOT NULL, 
	CONSTRAINT pk_admins PRIMARY KEY ("key")
);
INSERT INTO "admins" VALUES('editor','Editor','$argon2id$v=19$m=19456,t=6,p=1$nwxgGrGosoMvKPHDHiPfmw$19JuqZ9VO0ntSMhhyR/DmZ6rORq1PnO0g8tvr9t/zPY');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE appeals (
	game_id INTEGER NOT NULL, 
	word VARCHAR NOT NULL, 
	made_at DATETIME NOT NULL, 
	answered BOOLEAN NOT NULL, 
	CONSTRAINT pk_appeals PRIMARY KEY (game_id, word), 
	CONSTRAINT fk_appeals_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "appeals" VALUES(3,'HOBO','2027-02-01 09:00:00.000000',1);
CREATE TABLE audit_log (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	who VARCHAR NOT NULL, 
	what VARCHAR NOT NULL, 
	CONSTRAINT pk_audit_log PRIMARY KEY (id)
);
INSERT INTO "audit_log" VALUES(1,'2027-02-01 09:00:00.000000','Editor','Signed in.');
INSERT INTO "audit_log" VALUES(2,'2027-02-01 09:00:00.000000','Editor','Withdrew “Along the canal” from 2026-01-24.');
INSERT INTO "audit_log" VALUES(3,'2027-02-01 09:00:00.000000','Editor','Kept HOBO as a decoy of “Keeping the house warm” (2026-02-08).');
INSERT INTO "audit_log" VALUES(4,'2027-02-01 09:00:00.000000','Editor','Moved “Pizza night” from 2027-04-17 to 2027-04-20.');
INSERT INTO "audit_log" VALUES(5,'2027-02-01 09:00:00.000000','Editor','Moved “Getting into shapes” from 2027-04-20 to 2027-04-17.');
INSERT INTO "audit_log" VALUES(6,'2027-02-01 09:00:00.000000','Editor','Corrected the title of 2027-04-05 from “Strong as an ox” to “Muscles”.');
INSERT INTO "audit_log" VALUES(7,'2027-02-01 09:00:00.000000','Editor','Ruled that BIBLE fits “A splash of every hue” (2027-02-16). Boards changed: 1. Games refunded: 0.');
INSERT INTO "audit_log" VALUES(8,'2027-02-01 09:00:00.000000','(command line)','Published “What was that noise?” for 2027-03-04, in place of “Ways to cut”.');
INSERT INTO "audit_log" VALUES(9,'2027-02-01 09:00:00.000000','Editor','Withdrew “Keep calm” from 2027-02-25.');
INSERT INTO "audit_log" VALUES(10,'2027-02-01 09:00:00.000000','Editor','Withdrew “Ouch, that''s prickly!” from 2027-02-15.');
INSERT INTO "audit_log" VALUES(11,'2027-02-01 09:00:00.000000','Editor','Confirmed the decoys of the draft “Ouch, that''s prickly!”. TING is a decoy.');
INSERT INTO "audit_log" VALUES(12,'2027-02-01 09:00:00.000000','Editor','Published “Ouch, that''s prickly!” for 2027-02-15.');
INSERT INTO "audit_log" VALUES(13,'2027-02-01 09:00:00.000000','Editor','Withdrew “Birds that get their feet wet” from 2027-03-26.');
CREATE TABLE boards (
	id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	revision VARCHAR NOT NULL, 
	lineage VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	difficulty VARCHAR NOT NULL, 
	reviewed BOOLEAN NOT NULL, 
	voided BOOLEAN NOT NULL, 
	theme VARCHAR NOT NULL, 
	rows JSON NOT NULL, 
	words JSON NOT NULL, 
	also_fits JSON NOT NULL, 
	decoys JSON NOT NULL, 
	CONSTRAINT pk_boards PRIMARY KEY (id), 
	CONSTRAINT uq_boards_day UNIQUE (day)
);
INSERT INTO "boards" VALUES('6edb480209dcc053','2026-01-03','d4f0a783b885e33a','926cdd4e8b6ebea3','shipped','tricky',1,0,'Lend a hand','["ETDESC", "RSARAU", "MOSNTE", "LBNOIE", "IEOSRT", "GEFTOS"]','["ASSIST", "DONATE", "FOSTER", "MENTOR", "OBLIGE", "RESCUE"]','["MENTORS"]','["ARES", "BEEF", "BEIGE", "DARE", "DARES", "DARN", "ERAS", "FONT", "FONTS", "IONS", "MOST", "NOSE", "RATE", "RATIO", "RATION", "RATIONS", "RATIOS", "RITE", "SOFT", "SONS", "SORT", "TERM", "TOAD", "TORSO", "TOSS", "TRIO", "TROT", "TSAR"]');
INSERT INTO "boards" VALUES('baf0d71a72cb4e1f','2026-01-21','d27170f87354b113','2d685d67c2754166','shipped','tricky',1,0,'Famous rivers','["SHEEMZ", "ERKZID", "MOTMAA", "ANBCON", "OGOGNU", "JDANEB"]','["ZAMBEZI", "DANUBE", "JORDAN", "MEKONG", "THAMES", "CONGO"]','["EBRO", "MAIN", "MANIA", "MERE", "ROMAN"]','["AMONG", "ANON", "BEAM", "CONE", "DAME", "DIME", "GNOME", "MAID", "MAIZE", "MANGO", "MANOR", "MEEK", "MESH", "MORE", "NAME", "NAMES", "NONE", "ROAM", "TOME", "TONG", "TORE"]');
INSERT INTO "boards" VALUES('ef0badae8a6c21fc','2026-02-08','f3911b35938aadaf','4c28712894e1f293','shipped','tricky',1,0,'Keeping the house warm','["TESOER", "NVTULE", "ETOQIR", "VLIGUT", "EHBSNA", "ARTHHE"]','["BOILER", "HEARTH", "HEATER", "QUILT", "STOVE", "SNUG", "VENT"]','["BOIL", "HEARTHS", "HEAT", "VEST"]','["EARTH", "EARTHS", "EATER", "EVEN", "EVENT", "GILT", "GUNS", "HEAR", "HEART", "HOBO", "OUTS", "OUTSET", "SEEN", "SOUL", "TAIL", "TEEN", "TENT", "TEST", "TOIL", "TOTE", "TOTS", "TUNA", "VETO", "VETS", "VOTE"]');
INSERT INTO "boards" VALUES('ea294ea1faf867e9','2027-02-07','6b914c6ba6516e2f','fe7776f288a53d45','shipped','gentle',1,0,'American cities','["EOEDGO", "RNICOO", "MREAKA", "AONHLX", "HVDNAI", "ACHPEN"]','["CHICAGO", "OAKLAND", "PHOENIX", "DENVER", "OMAHA", "RENO"]','[]','["CHIC", "HIVE", "LAND", "MANE", "NORM", "REIN", "ROAM"]');
INSERT INTO "boards" VALUES('0e18450d8a5e741b','2027-02-16','670a68df567df3f0','48e468b3ceaeda07','shipped','gentle',1,0,'A splash of every hue','["EUKMIL", "VNALEI", "EULBGE", "DGYIBE", "LORIMC", "PIOVLA"]','["BEIGE", "IVORY", "LILAC", "MAUVE", "BLUE", "GOLD", "LIME", "PINK"]','["BIBLE", "BLUED", "LACE"]','["CALM", "EDGY", "MAIN", "MILE", "ROGUE"]');
INSERT INTO "boards" VALUES('91fff3255a14f395','2027-02-22','9e473683918d3f60','f2fccdb615c291c8','shipped','gentle',1,0,'Whale watching','["RRILMS", "EISWIO", "PLWUTN", "KAPOAC", "LHSNOR", "LPRAFG"]','["FLIPPER", "NARWHAL", "KRILL", "SPOUT", "ORCA", "SONG", "SWIM"]','["FLIP", "SNOUT", "SWIMS"]','["FANS", "HAIL", "IRIS", "LAPS", "OPAL", "PILL"]');
INSERT INTO "boards" VALUES('6ddea6686b534deb','2027-04-05','0e805811bb94fce1','d754d3ed2533e65e','shipped','gentle',1,0,'Muscles','["YSNMST", "TIYKCO", "GGEMYB", "EUWYUR", "DRICSA", "HGELNW"]','["BRAWNY", "MIGHTY", "MUSCLE", "RUGGED", "SINEWY", "STOCKY"]','["BRAWN", "MIGHT", "SINEW", "STOCK"]','["BRAS", "BRAY", "COBRA", "DRUG", "SINE", "URGE", "YAWN"]');
INSERT INTO "boards" VALUES('b7236a0b360df0b4','2027-10-24','2a7a2dcd197dc4f8','d11318ceb2b7f2cd','shipped','fair',1,0,'Hello and goodbye','["ASCHAA", "WAIAOD", "YVIKLI", "IEEUOE", "HHTOUS", "SELLLA"]','["SALUTE", "ADIEU", "HELLO", "CIAO", "HIYA", "HOLA", "KISS", "WAVE"]','["DIES", "HALO", "HOLD", "SALUT", "SALUTS", "SALUTSS", "WAVY"]','["HELL", "HOUSE", "IDOL", "LADIES", "LIES", "SAVE", "SELL", "SHELL", "SHES", "THEE", "TOLL"]');
INSERT INTO "boards" VALUES('0323008dcfcdb106','2026-01-24','0c352da7c32f07cc','926cdd4e8b6ebea3','encore','tricky',1,0,'Lend a hand','["CSEDTE", "UARASR", "ETNSOM", "EIONBL", "TRSOEI", "SOTFEG"]','["ASSIST", "DONATE", "FOSTER", "MENTOR", "OBLIGE", "RESCUE"]','["MENTORS"]','["ARES", "BEEF", "BEIGE", "DARE", "DARES", "DARN", "ERAS", "FONT", "FONTS", "IONS", "MOST", "NOSE", "RATE", "RATIO", "RATION", "RATIONS", "RATIOS", "RITE", "SOFT", "SONS", "SORT", "TERM", "TOAD", "TORSO", "TOSS", "TRIO", "TROT", "TSAR"]');
INSERT INTO "boards" VALUES('11669d16ae906f7a','2027-04-20','dfa9c08c252d07b7','6a415f025ebda68d','admin','gentle',1,0,'Pizza night','["NAEOIG", "CHNZAE", "VOOEBS", "YAVNPN", "ORLNOP", "CEGATO"]','["ANCHOVY", "CALZONE", "OREGANO", "TOPPING", "BASE", "OVEN"]','["VENT"]','["CORE", "NEON", "NOVA", "OZONE", "TONNE", "ZONE"]');
INSERT INTO "boards" VALUES('64a0ecb271179d1d','2027-04-17','884c5872d3e4f526','d5550b686da68356','admin','gentle',1,0,'Getting into shapes','["HXMHPM", "EICORS", "LBOEIN", "EUHRNE", "BSOVXO", "UCLAAG"]','["HEXAGON", "RHOMBUS", "HELIX", "PRISM", "CONE", "CUBE", "OVAL"]','["HONE", "OVALS"]','["BUSH", "CUBS", "NINE", "REIN", "REINS", "SHOE"]');
INSERT INTO "boards" VALUES('826dc2db93d022f7','2027-03-04','a334ffbe41ccdc64','7b809833b8150220','admin','gentle',1,0,'What was that noise?','["CPSLBG", "LLAWOK", "CRSHRC", "SAGONO", "HANKRM", "ELBMUO"]','["RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"]','["CROW", "HORN"]','["BLANK", "BOWL", "CLAN", "GROW", "MONK", "SHES"]');
INSERT INTO "boards" VALUES('d35c11b5b371a6ed','2027-02-15','a9b698676549cf2d','d67d449417c20934','admin','tricky',1,0,'Ouch, that''s prickly!','["SGETHY", "TNMBLL", "BRAHEL", "IPNIOR", "RBISTL", "ABESOE"]','["BRAMBLE", "THISTLE", "HOLLY", "STING", "BARB", "PINE", "ROSE"]','[]','["BRAN", "HARP", "HELL", "HISS", "HOIST", "LOOSE", "NAME", "NINE", "PITS", "RABBI", "RABBIS", "RIPE", "SINE", "SING", "SINGS", "STIR", "THEN", "THIN", "THING", "THINGS", "THIS", "TING", "TOSS", "TOSSING"]');
CREATE TABLE codes (
	code_hash VARCHAR NOT NULL, 
	player_id INTEGER NOT NULL, 
	made_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	CONSTRAINT pk_codes PRIMARY KEY (code_hash), 
	CONSTRAINT fk_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE devices (
	token_hash VARCHAR NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (token_hash), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "devices" VALUES('bd9ea2473645c6d547d00ac7f834e231337878d616ca44d9de4f72bacc68b86a',1);
CREATE TABLE drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	theme_key VARCHAR NOT NULL, 
	board JSON NOT NULL, 
	day DATE, 
	reviewed BOOLEAN NOT NULL, 
	rulings JSON NOT NULL, 
	origin VARCHAR NOT NULL
);
INSERT INTO "drafts" VALUES(1,'ALONGTHECANAL','{"theme": "Along the canal", "rows": ["CEBNIB", "UGRANO", "PEEEDK", "OKAARA", "RHEBAT", "DRRONM"], "words": ["MARINA", "BARGE", "HERON", "BANK", "BOAT", "DUCK", "REED", "ROPE"], "also_fits": ["BARN", "BORE", "BREAK", "DEER", "DROP", "GRAND"], "decoys": ["AREA", "ARIA", "BAKE", "BARD", "BEAK", "BIND", "BOAR", "BOND", "BRAN", "BRAND", "BREED", "DEAN", "DEAR", "DRAB", "GRAB", "GREED", "HERO", "MARIA", "MART", "PEER", "POKE", "ROBE"]}',NULL,1,'{}','Withdrawn from 24 January 2026');
INSERT INTO "drafts" VALUES(2,'WAYSTOCUT','{"theme": "Ways to cut", "rows": ["ESPCEA", "EURSSE", "LEHHRR", "NEILEO", "MCISDC", "INCSHR"], "words": ["CHISEL", "MINCE", "PRUNE", "SCORE", "SHEAR", "SHRED", "SLICE"], "also_fits": ["CORE", "CORES", "INCISE", "PRICE", "RICE", "SHREDS"], "decoys": ["DELI", "HEAR", "ISLE", "ISLES", "LESS", "LICE", "REDS", "RISE", "RUSE", "SCENE", "SHES", "SLED"]}',NULL,1,'{}','Displaced from 4 March 2027');
INSERT INTO "drafts" VALUES(3,'KEEPCALM','{"theme": "Keep calm", "rows": ["NLPSEE", "SIDTTL", "EOELNT", "DECGUL", "ESOEFT", "REORES"], "words": ["RESTFUL", "SETTLED", "GENTLE", "POISED", "SERENE", "COOL"], "also_fits": ["POISE", "REFUGE", "REST", "SETTLE"], "decoys": ["EGOS", "GENT", "LORE", "SIDE", "TEST"]}',NULL,1,'{}','Withdrawn from 25 February 2027');
INSERT INTO "drafts" VALUES(5,'BIRDSTHATGETTHEIRFEETWET','{"theme": "Birds that get their feet wet", "rows": ["ILEDRC", "CKPRNN", "ANONGI", "MRTEUE", "ASEPOS", "LLAAOG"], "words": ["MALLARD", "PELICAN", "PENGUIN", "CRANE", "GOOSE", "STORK"], "also_fits": ["CRANES", "KNOT", "STORM", "TEAL", "TEALS"], "decoys": ["ANKLE", "ANON", "APES", "CANON", "DELI", "DEPOT", "DOPE", "LAST", "LICK", "MALL", "MALLS", "MAST", "NONE", "NOTE", "NOTES", "OPEN", "POSE", "RATS", "SEAL", "STALL", "STAR", "TALL", "TONE", "TONG", "TONGUE", "TONGUES"]}',NULL,0,'{"TONG": false}','Withdrawn from 26 March 2027');
CREATE TABLE forgiven (
	board_id VARCHAR NOT NULL, 
	word VARCHAR NOT NULL, 
	CONSTRAINT pk_forgiven PRIMARY KEY (board_id, word), 
	CONSTRAINT fk_forgiven_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "forgiven" VALUES('0e18450d8a5e741b','BIBLE');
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
INSERT INTO "games" VALUES(1,1,'baf0d71a72cb4e1f','2027-02-01','2027-02-01 09:00:00.000000','2027-02-01 09:00:00.000000',70);
INSERT INTO "games" VALUES(2,1,'0323008dcfcdb106','2027-02-01','2027-02-01 09:00:00.000000',NULL,NULL);
INSERT INTO "games" VALUES(3,1,'ef0badae8a6c21fc','2027-02-01','2027-02-01 09:00:00.000000','2027-02-01 09:00:00.000000',85);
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
CREATE TABLE loose_ends_moves (
	table_id VARCHAR NOT NULL, 
	turn INTEGER NOT NULL, 
	move VARCHAR NOT NULL, 
	CONSTRAINT pk_loose_ends_moves PRIMARY KEY (table_id, turn), 
	CONSTRAINT fk_loose_ends_moves_table_id FOREIGN KEY(table_id) REFERENCES loose_ends_tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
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
INSERT INTO "moves" VALUES(1,0,'decoy','ANON','17 23 22 28');
INSERT INTO "moves" VALUES(1,1,'decoy','AMONG','18 12 13 19 25');
INSERT INTO "moves" VALUES(1,2,'cleared','CONGO','21 22 28 27 26');
INSERT INTO "moves" VALUES(1,3,'cleared','MEKONG','4 3 8 13 19 25');
INSERT INTO "moves" VALUES(1,4,'cleared','DANUBE','11 17 23 29 35 34');
INSERT INTO "moves" VALUES(1,5,'cleared','THAMES','14 1 18 12 6 0');
INSERT INTO "moves" VALUES(1,6,'cleared','JORDAN','30 24 7 31 32 33');
INSERT INTO "moves" VALUES(2,0,'decoy','ARES','7 8 2 1');
INSERT INTO "moves" VALUES(3,0,'cleared','SNUG','27 28 22 21');
INSERT INTO "moves" VALUES(3,1,'cleared','QUILT','15 9 20 19 13');
INSERT INTO "moves" VALUES(3,2,'decoy','HOBO','33 3 26 14');
INSERT INTO "moves" VALUES(3,3,'cleared','BOILER','26 3 16 10 4 17');
INSERT INTO "moves" VALUES(3,4,'cleared','HEARTH','25 24 30 31 32 33');
INSERT INTO "moves" VALUES(3,5,'cleared','HEATER','34 35 29 23 11 5');
INSERT INTO "moves" VALUES(3,6,'cleared','STOVE','2 8 14 7 1');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	created_at DATETIME NOT NULL
);
INSERT INTO "players" VALUES(1,'2027-02-01 09:00:00.000000');
CREATE TABLE refunds_told (
	game_id INTEGER NOT NULL, 
	word VARCHAR NOT NULL, 
	CONSTRAINT pk_refunds_told PRIMARY KEY (game_id, word), 
	CONSTRAINT fk_refunds_told_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE rulings (
	theme_key VARCHAR NOT NULL, 
	word VARCHAR NOT NULL, 
	fits BOOLEAN NOT NULL, 
	CONSTRAINT pk_rulings PRIMARY KEY (theme_key, word)
);
INSERT INTO "rulings" VALUES('ASPLASHOFEVERYHUE','BIBLE',1);
INSERT INTO "rulings" VALUES('ASPLASHOFEVERYHUE','BIBLES',1);
INSERT INTO "rulings" VALUES('OUCHTHATSPRICKLY','TING',0);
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
CREATE TABLE setup_links (
	token_hash VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_setup_links PRIMARY KEY (token_hash)
);
CREATE TABLE shipped_days (
	day DATE NOT NULL, 
	CONSTRAINT pk_shipped_days PRIMARY KEY (day)
);
INSERT INTO "shipped_days" VALUES('2026-01-03');
INSERT INTO "shipped_days" VALUES('2026-01-21');
INSERT INTO "shipped_days" VALUES('2026-01-24');
INSERT INTO "shipped_days" VALUES('2026-02-08');
INSERT INTO "shipped_days" VALUES('2027-02-07');
INSERT INTO "shipped_days" VALUES('2027-02-15');
INSERT INTO "shipped_days" VALUES('2027-02-16');
INSERT INTO "shipped_days" VALUES('2027-02-22');
INSERT INTO "shipped_days" VALUES('2027-02-25');
INSERT INTO "shipped_days" VALUES('2027-03-04');
INSERT INTO "shipped_days" VALUES('2027-03-26');
INSERT INTO "shipped_days" VALUES('2027-04-05');
INSERT INTO "shipped_days" VALUES('2027-04-17');
INSERT INTO "shipped_days" VALUES('2027-04-20');
INSERT INTO "shipped_days" VALUES('2027-10-24');
CREATE TABLE sign_ins (
	token_hash VARCHAR NOT NULL, 
	admin_key VARCHAR NOT NULL, 
	begun_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_admin_key FOREIGN KEY(admin_key) REFERENCES admins ("key") ON DELETE CASCADE
);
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
INSERT INTO "tallies" VALUES('0323008dcfcdb106','decoy','ARES',1);
INSERT INTO "tallies" VALUES('0323008dcfcdb106','players','',1);
INSERT INTO "tallies" VALUES('baf0d71a72cb4e1f','decoy','AMONG',1);
INSERT INTO "tallies" VALUES('baf0d71a72cb4e1f','decoy','ANON',1);
INSERT INTO "tallies" VALUES('baf0d71a72cb4e1f','players','',1);
INSERT INTO "tallies" VALUES('baf0d71a72cb4e1f','score','70',1);
INSERT INTO "tallies" VALUES('ef0badae8a6c21fc','decoy','HOBO',1);
INSERT INTO "tallies" VALUES('ef0badae8a6c21fc','players','',1);
INSERT INTO "tallies" VALUES('ef0badae8a6c21fc','score','85',1);
CREATE TABLE throttles (
	"key" VARCHAR NOT NULL, 
	tries INTEGER NOT NULL, 
	resets_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY ("key")
);
CREATE INDEX ix_boards_lineage ON boards (lineage);
CREATE INDEX ix_throttles_resets_at ON throttles (resets_at);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_games_board_id ON games (board_id);
CREATE INDEX ix_drafts_theme_key ON drafts (theme_key);
CREATE INDEX ix_jobs_batch ON jobs (batch);
CREATE INDEX ix_jobs_state ON jobs (state);
CREATE INDEX ix_appeals_answered ON appeals (answered);
CREATE INDEX ix_codes_expires_at ON codes (expires_at);
CREATE INDEX ix_codes_player_id ON codes (player_id);
CREATE INDEX ix_set_aside_games_board_id ON set_aside_games (board_id);
CREATE INDEX ix_set_aside_games_player_id ON set_aside_games (player_id);
CREATE INDEX ix_loose_ends_seats_player_id ON loose_ends_seats (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',1);
INSERT INTO "sqlite_sequence" VALUES('games',3);
INSERT INTO "sqlite_sequence" VALUES('drafts',5);
COMMIT;
