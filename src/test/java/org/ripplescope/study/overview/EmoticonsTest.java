package org.ripplescope.study.overview;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.report.Bars;

class EmoticonsTest {
  @Test
  void aBarIsNamedByTheEmoticonAsItWasWritten() {
    Ints none = Ints.missing(1);
    Posts posts =
        new Posts(
            1,
            Texts.of("p"),
            Ints.of(0),
            Doubles.of(0),
            Texts.of("[哈哈] 😡"),
            none,
            Texts.missing(1),
            none,
            Extras.NONE);
    Dataset data =
        new Dataset(
            Users.of(Texts.of("u")),
            posts,
            Interactions.NONE,
            Follows.NONE,
            Tokens.NONE,
            Clock.RELATIVE);
    Bars bars = (Bars) Emoticons.of(data).figures().getFirst().plot();
    assertThat(bars.categories().stream()).containsExactly("[哈哈]", "😡");
  }
}
