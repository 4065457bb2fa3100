package org.ripplescope.analysis.recommend;

import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The kinds of evidence that scores are made of. Stored models know them by name. */
public enum Cue {
  TASTE(Source.USER),
  FRIENDS_TASTE(Source.USER),
  NEIGHBOURS(Source.USER),
  CO_ADOPTION(Source.USER),
  POPULARITY(Source.NONE),
  TREND(Source.NONE),
  FRIENDS(Source.USER),
  WORDS(Source.WORD),
  WORD_OVERLAP(Source.WORD),
  AUTHOR(Source.USER),
  NEIGHBOURS_AUTHOR(Source.USER),
  AUTHOR_POPULARITY(Source.USER),
  FRIENDS_WORDS(Source.WORD),
  NEIGHBOURS_WORDS(Source.WORD),
  POPULAR_WORDS(Source.WORD),
  DESCRIPTION(Source.NONE),
  FRESHNESS(Source.NONE),
  NEW_POST(Source.NONE),
  HISTORY(Source.POST),
  TRUST(Source.USER),
  PREFERENCE(Source.NONE),
  FOLLOWERS(Source.NONE),
  COMMON_TIES(Source.USER),
  TIES_OF_PEERS(Source.USER),
  FOLLOWS_BACK(Source.NONE),
  SHARED_POSTS(Source.POST),
  SHARED_WORDS(Source.WORD),
  READ_POSTS(Source.POST);

  /** What the numbers in a cue's shares stand for. */
  public enum Source {
    NONE,
    USER,
    WORD,
    POST
  }

  private final Source source;

  Cue(Source source) {
    this.source = source;
  }

  public Source source() {
    return source;
  }

  public Message label() {
    return Message.of("recommend.cue." + Names.of(this));
  }

  /** For a cell, which files spell by the id. */
  public Message titled() {
    return Message.titled(Names.of(this), label());
  }
}
