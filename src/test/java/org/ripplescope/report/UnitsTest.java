package org.ripplescope.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;

class UnitsTest {
  @Test
  void onlyOneTakesTheSingular() {
    Message unit = Message.of("diffusion.graph.time", Message.of("diffusion.unit.minutes"));
    assertThat(
            DoubleStream.of(0, 1, 1.5)
                .mapToObj(time -> Units.count(time, unit).format(Language.ENGLISH)))
        .containsExactly(
            "0 minutes after the post", "1 minute after the post", "1.5 minutes after the post");
    assertThat(Units.count(1, Message.text("laps")).format(Language.ENGLISH)).isEqualTo("1 laps");
  }

  @Test
  void theSpammerPostsOnce() {
    assertThat(
            Stream.of(0, 1, 2)
                .map(
                    posts ->
                        Message.of("lesson.opinion.spam.step", 1, posts).format(Language.ENGLISH)))
        .satisfiesExactly(
            none -> assertThat(none).contains("keyword 0 times."),
            one -> assertThat(one).contains("keyword once."),
            two -> assertThat(two).contains("keyword 2 times."));
  }
}
