package org.ripplescope.analysis.recommend.blend;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.signals.Shortlist;

/** The two kinds of item that have weights of their own. Bloggers are all old. */
enum Age {
  OLD,
  NEW;

  private static final Set<Cue> NEED_ADOPTERS =
      Collections.unmodifiableSet(
          EnumSet.of(Cue.TASTE, Cue.FRIENDS_TASTE, Cue.NEIGHBOURS, Cue.POPULARITY, Cue.TREND));
  private static final Set<Cue> STAND_INS =
      Collections.unmodifiableSet(
          EnumSet.of(Cue.FRIENDS_WORDS, Cue.NEIGHBOURS_WORDS, Cue.POPULAR_WORDS));

  int from(Shortlist list) {
    return this == OLD ? 0 : list.old();
  }

  int to(Shortlist list) {
    return this == OLD ? list.old() : list.size();
  }

  /** The positions of the cues that can speak about an item of this age. */
  int[] signals(List<Cue> cues) {
    Set<Cue> silent = this == OLD ? STAND_INS : NEED_ADOPTERS;
    return IntStream.range(0, cues.size()).filter(s -> !silent.contains(cues.get(s))).toArray();
  }
}
