package org.ripplescope.ingest.schema;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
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

  private static final Map<String, Role> BY_KEY =
      Arrays.stream(values())
          .collect(Collectors.toMap(role -> Keywords.key(role.name()), role -> role));

  private final String header = name().toLowerCase(Locale.ROOT);

  /** The role's header in a native table, and its name on the command line. */
  public String header() {
    return header;
  }

  public Message label() {
    return Message.of("ingest.role." + Names.of(this));
  }

  public static Optional<Role> find(String name) {
    String key = Keywords.key(name).replace("cascade", "post").replace("author", "user");
    return Optional.ofNullable(BY_KEY.get(key));
  }
}
