package org.ripplescope.ingest.schema;

import java.util.Arrays;
import java.util.Optional;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** What a column holds. */
public enum Role {
  USER,
  NAME,
  POST,
  ID,
  BID,
  PARENT_USER,
  PARENT_NAME,
  PARENT_ID,
  PARENT_POST,
  THREAD,
  TIME,
  KIND,
  COUNT,
  TITLE,
  TEXT,
  SENTIMENT,
  RATING,
  LOCATION,
  PLACEHOLDER,
  SOURCE_USER,
  SOURCE_NAME,
  SOURCE_BID,
  SOURCE_TIME,
  SOURCE_TEXT,
  FOLLOWER,
  FOLLOWEE,
  WEIGHT,
  EDGE_TYPE,
  TOKEN,
  VALUE,
  A,
  B,
  TOPIC,
  QUERY,
  GAIN,
  LABEL,
  WORD,
  POLARITY,
  /** Kept as text under its own header. */
  FURTHER,
  IGNORE;

  /** The role's header in a native table, and its name on the command line. */
  public String header() {
    return Names.of(this).replace('-', '_');
  }

  public Message label() {
    return Message.of("ingest.role." + Names.of(this));
  }

  public static Optional<Role> find(String name) {
    String key = Keywords.key(name).replace("cascade", "post").replace("author", "user");
    return Arrays.stream(values())
        .filter(role -> Keywords.key(role.name()).equals(key))
        .findFirst();
  }
}
