/** One cell at a time: ids, numbers, times and words as people and spreadsheets write them. */
@NullMarked
package org.ripplescope.ingest.cell;

import org.jspecify.annotations.NullMarked;
