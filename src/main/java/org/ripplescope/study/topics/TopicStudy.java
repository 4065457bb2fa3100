package org.ripplescope.study.topics;

import java.util.List;
import java.util.Optional;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.study.Study;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What are the posts and replies about? */
public final class TopicStudy implements Study {
  @Override
  public String id() {
    return "topics";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(TopicBrowser.COUNT, TopicBrowser.TEXTS);
  }

  @Override
  public Optional<Message> lack(Dataset data) {
    return data.posts().text().anyPresent()
            || data.interactions().text().anyPresent()
            || data.tokens().post().anyPresent()
        ? Optional.empty()
        : Optional.of(Message.of("topics.lack"));
  }

  @Override
  public Report run(Inputs inputs, Options options, long seed, Progress progress) {
    return TopicBrowser.of(inputs, options, seed, progress).report();
  }
}
