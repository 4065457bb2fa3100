package org.ripplescope.study.topics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.Progress;

class TopicStudyTest {
  @Test
  void theTopicOfTheRepliesOnTheInquiryPeaksWithIt() {
    TopicStudy study = new TopicStudy();
    Options options = Options.resolve(study.options(), Map.of("topics", "12", "texts", "replies"));
    Dataset event = SimulatedEvent.of(2000, 100, 1, Progress.NONE);
    Report report = study.run(Inputs.of(event), options, 1, Progress.NONE);
    Table words = report.table("topic-words").orElseThrow();
    int[] rows =
        IntStream.range(0, words.rows())
            .filter(row -> words.column("word").text(row).equals("问责"))
            .toArray();
    double topic = words.numbers("topic").get(Sorted.top(rows, words.numbers("weight")::get, 1)[0]);
    Table volume = report.table("topic-volume").orElseThrow();
    int[] own =
        IntStream.range(0, volume.rows())
            .filter(row -> volume.numbers("topic").get(row) == topic)
            .toArray();
    int busiest = Sorted.top(own, volume.numbers("texts")::get, 1)[0];

    assertThat(
            (((Column.Times) volume.column("time")).values().get(busiest) - SimulatedEvent.START)
                / 3600)
        .isBetween(177.0, 206.0);
    Column texts = report.table("topic-posts").orElseThrow().column("text");
    assertThat(IntStream.range(0, texts.size()).mapToObj(texts::text))
        .isNotEmpty()
        .isSubsetOf(event.interactions().text().stream().toList());
  }
}
