package org.ripplescope.workbench;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Classifier;
import org.ripplescope.text.Labeller;
import org.ripplescope.text.Lexicon;
import org.ripplescope.text.Lexicons;

/** The step of a preparation that labels the posts and comments that have text and no label. */
final class Labelling {
  /** Where labels come from. */
  enum Source {
    NONE,
    LEXICON,
    WORD_COUNT,
    EMOTICON_COUNT,
    CLASSIFIER
  }

  private static final Option<Source> SOURCE = Option.choice("text.prepare.sentiment", Source.NONE);
  private static final Option<String> LEXICON =
      Option.of("text.prepare.lexicon", new Domain.ReferenceName(Reference.Type.LEXICON), "");
  private static final Option<String> LABELLED =
      Option.of("text.prepare.labelled", new Domain.ReferenceName(Reference.Type.LABELLED), "");

  static final List<Option<?>> OPTIONS = List.of(SOURCE, LEXICON, LABELLED);

  private final Message description;
  private final Function<Progress, Labeller> labeller;

  private Labelling(Message description, Function<Progress, Labeller> labeller) {
    this.description = description;
    this.labeller = labeller;
  }

  /** What the options ask for, if anything. Naming a table is enough to have it used. */
  static Optional<Labelling> of(Project project, Options options) {
    String lexicon = options.get(LEXICON);
    String examples = options.get(LABELLED);
    Source source = options.get(SOURCE);
    if (source == Source.CLASSIFIER || !examples.isEmpty()) {
      if (examples.isEmpty()) {
        throw InputException.of("text.prepare.no-examples");
      }
      if (!lexicon.isEmpty() || (source != Source.CLASSIFIER && source != Source.NONE)) {
        throw InputException.of("text.prepare.both");
      }
      Reference table = Origins.reference(project, examples, Reference.Type.LABELLED);
      return Optional.of(
          new Labelling(
              Message.of("text.source.classifier", examples, table.size()),
              progress -> Classifier.train(table, progress)));
    }
    if (source == Source.NONE && lexicon.isEmpty()) {
      return Optional.empty();
    }
    Lexicon.Rule rule =
        source == Source.NONE ? Lexicon.Rule.LEXICON : Lexicon.Rule.valueOf(source.name());
    Lexicon words =
        lexicon.isEmpty()
            ? Lexicons.builtIn()
            : Lexicons.of(Origins.reference(project, lexicon, Reference.Type.LEXICON));
    Message name =
        lexicon.isEmpty() ? Lexicons.BUILT_IN : Message.of("text.source.lexicon", lexicon);
    return Optional.of(new Labelling(rule.describe(name), _ -> words.labeller(rule)));
  }

  /** A post's label comes from its own text alone. The step is added to {@code record}. */
  Dataset apply(Dataset data, List<Message> record, Progress progress) {
    Posts posts = data.posts();
    Interactions acts = data.interactions();
    Texts openPosts = Labeller.unlabelled(posts.text(), posts.sentiment());
    Texts openActs = Labeller.unlabelled(acts.text(), acts.sentiment());
    if (!openPosts.anyPresent() && !openActs.anyPresent()) {
      boolean text = posts.text().anyPresent() || acts.text().anyPresent();
      throw InputException.of(text ? "text.prepare.all-labelled" : "text.prepare.no-text");
    }
    Labeller reader = labeller.apply(progress.slice(0, 0.2));
    Labeller.Labels ofPosts = reader.labels(openPosts, progress.slice(0.2, 0.5));
    Labeller.Labels ofActs = reader.interactionLabels(openActs, progress.slice(0.5, 1));
    record.add(
        Message.of(
            "text.step.labelled",
            labelled(ofPosts.sentiments()),
            labelled(ofActs.sentiments()),
            description,
            labelled(posts.sentiment()) + labelled(acts.sentiment())));
    int foreign = ofPosts.foreign().size() + ofActs.foreign().size();
    if (foreign > 0) {
      record.add(Message.of("text.step.foreign", foreign));
    }
    return data.withPosts(
            posts.withSentiment(Labeller.completed(posts.sentiment(), ofPosts.sentiments())))
        .withInteractions(
            acts.withSentiment(Labeller.completed(acts.sentiment(), ofActs.sentiments())));
  }

  /** Says whether the labels of a dataset were given or computed; its steps say how. */
  static Report report(Dataset data, boolean computed) {

    int[] counts = new int[Sentiment.values().length];
    IntStream.concat(data.posts().sentiment().stream(), data.interactions().sentiment().stream())
        .filter(label -> label != Ints.MISSING)
        .forEach(label -> counts[label]++);
    if (Arrays.stream(counts).sum() == 0) {
      return Report.EMPTY;
    }
    Message origin = Message.of(computed ? "text.fact.labels.computed" : "text.fact.labels.given");
    Report.Fact fact = Report.Fact.of("text.fact.labels", origin, counts[0], counts[1], counts[2]);
    return new Report(List.of(fact), List.of(), List.of());
  }

  private static long labelled(Ints labels) {
    return labels.stream().filter(label -> label != Ints.MISSING).count();
  }
}
