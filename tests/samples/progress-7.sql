PRAGMA user_version = 7;
BEGIN TRANSACTION;
CREATE TABLE levels (
  id INTEGER PRIMARY KEY,
  identity TEXT NOT NULL UNIQUE, mirrored INTEGER NOT NULL DEFAULT 0, quarter_turns INTEGER NOT NULL DEFAULT 0, milliseconds INTEGER NOT NULL DEFAULT 0, checksum INTEGER);
INSERT INTO levels VALUES(1,replace('crates square\n@ $ .\n     \n','\n',char(10)),1,3,83500,7406144546202554174);
CREATE TABLE places (
  address TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  level INTEGER NOT NULL,
  reversed INTEGER NOT NULL,
  tiling TEXT NOT NULL,        -- the player's correction, or ''
  visit INTEGER NOT NULL, encoding TEXT NOT NULL DEFAULT '', import_settled INTEGER NOT NULL DEFAULT 0);
INSERT INTO places VALUES('/levels/one.xsb','one',0,0,'',1,'',0);
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY,      -- when it was begun
  text TEXT NOT NULL,          -- the level, as a file of its puzzle
  file TEXT NOT NULL,          -- the rest is where it came from, if anywhere
  tiling TEXT NOT NULL,
  level INTEGER NOT NULL,
  rows TEXT NOT NULL, encoding TEXT NOT NULL DEFAULT '', as_read TEXT NOT NULL DEFAULT '', checksum INTEGER);
INSERT INTO drafts VALUES(1,replace('Unfinished\n\n#####\n#@$.#\n#####\n','\n',char(10)),'/levels/one.xsb','',0,'','',replace('As it was\n\n#####\n#@$.#\n#####\n','\n',char(10)),-9016842769521269698);
CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL);
INSERT INTO settings VALUES('skin','wood.png');
INSERT INTO settings VALUES('skin_has_directions wood.png','1');
INSERT INTO settings VALUES('timer','1');
INSERT INTO settings VALUES('window','-900,40 800x600 full-screen');
INSERT INTO settings VALUES('keys undo',replace('Ctrl+U\n|','\n',char(10)));
INSERT INTO settings VALUES('keys hint','');
CREATE TABLE histories (
  id INTEGER PRIMARY KEY,
  level INTEGER NOT NULL REFERENCES levels,
  reversed INTEGER NOT NULL,
  line INTEGER NOT NULL DEFAULT 0,      -- these two are of the present line
  stretch INTEGER NOT NULL DEFAULT 0,
  cursor INTEGER NOT NULL DEFAULT 0,
  UNIQUE (level, reversed));
INSERT INTO histories VALUES(1,1,0,4,9190926310609537343,3);
CREATE TABLE stretches (
  history INTEGER NOT NULL REFERENCES histories,
  id INTEGER NOT NULL,                  -- a fingerprint of the rest
  parent INTEGER NOT NULL,              -- 0 for none
  first_move INTEGER NOT NULL,          -- how many moves come before it
  plans TEXT NOT NULL,
  helps TEXT NOT NULL,
  moves TEXT NOT NULL, checksum INTEGER,
  PRIMARY KEY (history, id));
INSERT INTO stretches VALUES(1,7310866382370463014,0,0,'1 ','0','d',-2287172522948931321);
INSERT INTO stretches VALUES(1,5275751637906420553,7310866382370463014,1,'1 ','0','u',1068321205612500995);
INSERT INTO stretches VALUES(1,-3103438565349174895,5275751637906420553,2,'1 1 ','00','rR',-1948463885298298511);
INSERT INTO stretches VALUES(1,5480175706446819664,-3103438565349174895,4,'1 ','0','R',4111508795458877387);
INSERT INTO stretches VALUES(1,-643400020883960630,7310866382370463014,1,'1 ','0','r',1317212483915893705);
INSERT INTO stretches VALUES(1,9190926310609537343,0,0,'3 ','2','rRR',-654739055453895941);
CREATE TABLE lines (
  history INTEGER NOT NULL REFERENCES histories,
  number INTEGER NOT NULL,
  stretch INTEGER NOT NULL,             -- its last one, or 0
  length INTEGER NOT NULL,              -- in moves; -1 for up to the end of that stretch
  name TEXT NOT NULL,
  bookmark INTEGER NOT NULL,
  hinted INTEGER NOT NULL,
  restart_line INTEGER NOT NULL,        -- 0 unless it began with a restart
  restart_move INTEGER NOT NULL,
  settled_win INTEGER NOT NULL, checksum INTEGER,
  PRIMARY KEY (history, number, stretch, length, name)) WITHOUT ROWID;
INSERT INTO lines VALUES(1,1,5480175706446819664,5,'',0,0,0,0,5,-5903601561762373116);
INSERT INTO lines VALUES(1,2,-3103438565349174895,4,'Move 4',1,0,0,0,0,5630800716812234091);
INSERT INTO lines VALUES(1,3,-643400020883960630,2,'Other way',0,0,0,0,0,579642485204034969);
INSERT INTO lines VALUES(1,4,9190926310609537343,3,'',0,0,3,2,3,4179635946467307425);
CREATE TABLE known_moves (
  history INTEGER NOT NULL REFERENCES histories,
  from_x INTEGER NOT NULL,
  from_y INTEGER NOT NULL,
  to_x INTEGER NOT NULL,
  to_y INTEGER NOT NULL,
  context INTEGER NOT NULL,
  line INTEGER NOT NULL,                -- these two say where it was first made
  move INTEGER NOT NULL,
  PRIMARY KEY (history, from_x, from_y, to_x, to_y, context)) WITHOUT ROWID;
INSERT INTO known_moves VALUES(1,2,0,3,0,0,1,4);
INSERT INTO known_moves VALUES(1,2,0,4,0,0,1,4);
CREATE TABLE solutions (
  id INTEGER PRIMARY KEY,
  level INTEGER NOT NULL REFERENCES levels,
  origin TEXT NOT NULL,
  moves INTEGER NOT NULL,
  pushes INTEGER NOT NULL,
  help INTEGER NOT NULL DEFAULT 5,
  early_star INTEGER NOT NULL DEFAULT 0,
  proved_best INTEGER NOT NULL DEFAULT 0,   -- a bit for each metric
  name TEXT NOT NULL DEFAULT '',
  collection TEXT NOT NULL DEFAULT '',      -- these two say where it was won
  caption TEXT NOT NULL DEFAULT '',
  text TEXT NOT NULL, checksum INTEGER);
INSERT INTO solutions VALUES(1,1,'played',5,2,0,0,0,'','one','Level 1','durRR',-5884292407304135358);
INSERT INTO solutions VALUES(2,1,'optimiser',3,2,5,0,1,'Shortened to 3/2','','','rRR',-7371731794308987624);
INSERT INTO solutions VALUES(3,1,'played',3,2,2,0,0,'','one','Level 1','rRR',1072578498832494525);
CREATE INDEX solutions_of_level ON solutions (level, checksum);
CREATE TABLE unfiled_levels (
  id INTEGER PRIMARY KEY,
  file TEXT NOT NULL,          -- its name in the data folder
  text TEXT NOT NULL);
INSERT INTO unfiled_levels VALUES(1,'pasted.sok',replace('Waiting\n\n#####\n#@$.#\n#####\n','\n',char(10)));
COMMIT;
