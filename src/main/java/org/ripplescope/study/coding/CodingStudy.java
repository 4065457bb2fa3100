package org.ripplescope.study.coding;

import java.util.List;
import java.util.Optional;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reference;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.study.Study;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What do the texts say, by a random sample that people label? */
public final class CodingStudy implements Study {
  public static final String ID = "coding";
  public static final Option<String> CATEGORIES = Option.text("coding.option.categories", "");
  public static final Option<Documents.Scope> TEXTS =
      Option.choice("coding.option.texts", Documents.Scope.ALL);
  public static final Option<Integer> SIZE =
      Option.whole("coding.option.size", 200, Coding.LEAST, Sample.MOST);
  public static final Option<String> LABELS =
      Option.of("coding.option.labels", new Domain.ReferenceName(Reference.Type.CODES), "")
          .asAdvanced();

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(CATEGORIES, TEXTS, SIZE, LABELS);
  }

  @Override
  public Optional<Message> lack(Dataset data) {
    return data.posts().text().anyPresent() || data.interactions().text().anyPresent()
        ? Optional.empty()
        : Optional.of(Message.of("coding.lack"));
  }

  @Override
  public Report run(Inputs inputs, Options options, long seed, Progress progress) {
    Categories categories = Categories.parse(options.get(CATEGORIES));
    Codes codes =
        Optional.ofNullable(inputs.references().get(options.get(LABELS)))
            .map(table -> Codes.read(table, new Documents(inputs.dataset()), categories))
            .orElse(Codes.NONE);
    Sample sample = Sample.draw(inputs.dataset(), options.get(TEXTS), seed, progress);
    return CodingReport.of(new Coding(sample, categories, codes), options.get(SIZE), progress);
  }
}
