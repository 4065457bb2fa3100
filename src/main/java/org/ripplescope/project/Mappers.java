package org.ripplescope.project;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.apache.commons.io.input.ProxyInputStream;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.experiment.TrialResult;
import org.ripplescope.project.legacy.OlderReports;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Item;
import org.ripplescope.report.Plot;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.MapperBuilder;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.dataformat.cbor.CBORMapper;

/**
 * How records become bytes: JSON for the manifest, CBOR for everything with arrays. The {@link
 * TypeIds} and the names of the records' components are the format (docs/projects.md).
 */
final class Mappers {
  static final ObjectMapper JSON =
      strict(JsonMapper.builder())
          .enable(SerializationFeature.INDENT_OUTPUT)
          .addModule(clocks())
          .addMixIn(Content.class, Tagged.class)
          .addMixIn(Message.class, Sparse.class)
          .registerSubtypes(TypeIds.named(TypeIds.CONTENT))
          .build();

  private Mappers() {}

  /** Apart from {@link #JSON}, so that listing a project does not pay for setting it up. */
  static final class Binary {
    static final ObjectMapper CBOR =
        strict(CBORMapper.builder())
            .addModule(arrays())
            .addModule(clocks())
            .registerSubtypes(TypeIds.named(TypeIds.ofReports()))
            .addMixIn(Item.class, Tagged.class)
            .addMixIn(Column.class, Tagged.class)
            .addMixIn(Plot.class, Tagged.class)
            .addMixIn(Heatmap.Side.class, Tagged.class)
            .addMixIn(Texts.Packed.class, Sparse.class)
            .addMixIn(Message.class, Sparse.class)
            .build();

    private Binary() {}

    /** A stored file. One that holds a report may be of an older format. */
    static <T> T read(Path file, Class<T> type, Progress progress) throws IOException {
      try (InputStream in =
          new ProxyInputStream(Compression.open(file)) {
            @Override
            protected void beforeRead(int count) {
              progress.checkCancelled();
            }
          }) {
        return read(in, type);
      }
    }

    private static <T> T read(InputStream in, Class<T> type) {
      if (type != Report.class && type != Figure.class && type != TrialResult.class) {
        return CBOR.readValue(in, type);
      }
      JsonNode tree = CBOR.readTree(in);
      OlderReports.upgrade(tree);
      return CBOR.treeToValue(tree, type);
    }
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
  private interface Tagged {}

  /** Leaves out what is null, so that a dataset's bytes, and with them its hash, do not change. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  private interface Sparse {}

  /** A column that starts with {@code head} and is missing from there on. */
  record IntColumn(int size, int[] head) {}

  record DoubleColumn(int size, double[] head) {}

  private static <M extends ObjectMapper, B extends MapperBuilder<M, B>> B strict(B builder) {
    return builder
        .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY);
  }

  /** A clock is one word: its zone, but for the two names that it had before there were zones. */
  private static SimpleModule clocks() {
    SimpleModule module = new SimpleModule("clocks");
    store(
        module,
        Clock.class,
        String.class,
        clock ->
            clock.equals(Clock.UTC) ? "UNIX" : clock.dated() ? clock.zone().getId() : "RELATIVE",
        word ->
            switch (word) {
              case "UNIX" -> Clock.UTC;
              case "RELATIVE" -> Clock.RELATIVE;
              default -> Clock.in(ZoneId.of(word));
            });
    return module;
  }

  /** Arrays go as blocks of little-endian bytes, which are read at the speed of a copy. */
  private static SimpleModule arrays() {
    SimpleModule module = new SimpleModule();
    blocks(
        module,
        int[].class,
        int[]::new,
        Integer.BYTES,
        (b, a) -> b.asIntBuffer().put(a),
        (b, a, at, n) -> b.asIntBuffer().get(a, at, n));
    blocks(
        module,
        float[].class,
        float[]::new,
        Float.BYTES,
        (b, a) -> b.asFloatBuffer().put(a),
        (b, a, at, n) -> b.asFloatBuffer().get(a, at, n));
    blocks(
        module,
        double[].class,
        double[]::new,
        Double.BYTES,
        (b, a) -> b.asDoubleBuffer().put(a),
        (b, a, at, n) -> b.asDoubleBuffer().get(a, at, n));
    module.addDeserializer(
        byte[].class, new BlockReader<>(byte[]::new, 1, (b, a, at, n) -> b.get(a, at, n)));
    store(module, Texts.class, Texts.Packed.class, Texts::pack, Texts::unpack);
    store(
        module,
        Ints.class,
        IntColumn.class,
        column -> new IntColumn(column.size(), column.anyPresent() ? column.toArray() : new int[0]),
        stored -> Ints.padded(stored.head(), stored.size()));
    store(
        module,
        Doubles.class,
        DoubleColumn.class,
        column ->
            new DoubleColumn(column.size(), column.anyPresent() ? column.toArray() : new double[0]),
        stored -> Doubles.padded(stored.head(), stored.size()));
    return module;
  }

  private static <A> void blocks(
      SimpleModule module,
      Class<A> type,
      IntFunction<A> allocate,
      int width,
      BiConsumer<ByteBuffer, A> put,
      BlockReader.Copy<A> get) {
    write(
        module,
        type,
        array -> {
          byte[] bytes = new byte[Math.multiplyExact(Array.getLength(array), width)];
          put.accept(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), array);
          return bytes;
        });
    module.addDeserializer(type, new BlockReader<>(allocate, width, get));
  }

  private static <T> void write(SimpleModule module, Class<T> type, Function<T, ?> to) {
    module.addSerializer(
        type,
        new ValueSerializer<T>() {
          @Override
          public void serialize(T value, JsonGenerator out, SerializationContext context) {
            context.writeValue(out, to.apply(value));
          }
        });
  }

  /** Stores every {@code T} as an {@code S}. */
  private static <T, S> void store(
      SimpleModule module, Class<T> type, Class<S> as, Function<T, S> to, Function<S, T> from) {
    write(module, type, to);
    module.addDeserializer(
        type,
        new ValueDeserializer<T>() {
          @Override
          public T deserialize(JsonParser in, DeserializationContext context) {
            return from.apply(context.readValue(in, as));
          }
        });
  }
}
