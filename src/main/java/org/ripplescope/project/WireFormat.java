package org.ripplescope.project;

/** Records on their way to another process, in the encodings of a project's own files. */
public final class WireFormat {
  private WireFormat() {}

  public static byte[] pack(Record value) {
    return Mappers.Binary.CBOR.writeValueAsBytes(value);
  }

  public static <T extends Record> T unpack(byte[] bytes, Class<T> type) {
    return Mappers.Binary.CBOR.readValue(bytes, type);
  }

  public static String toJson(Record value) {
    return Mappers.JSON.writeValueAsString(value);
  }

  public static <T extends Record> T fromJson(String json, Class<T> type) {
    return Mappers.JSON.readValue(json, type);
  }
}
