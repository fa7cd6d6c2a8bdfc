// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_extended_async_copies : KhronosExtension<"Asynchronous copies of 2D and 3D blocks">;
def : OnRequest;

// The first copy is empty, so that a block without lines still has an event.
let Attrs = [Convergent],
    For = (oneof (each Local:$to, Global:$from), (each Global:$to, Local:$from)) in {
  def : Builtin<"event_t async_work_group_copy_2D2D(to void *dst, size_t dst_offset, "
                "const from void *src, size_t src_offset, size_t num_bytes_per_element, "
                "size_t num_elements_per_line, size_t num_lines, size_t src_total_line_length, "
                "size_t dst_total_line_length, event_t event)", (fallback)> {
    let Summary = "Starts a copy of a rectangle between global and local memory";
    let Fallback = [{
      event = async_work_group_copy((to uchar *)dst, (const from uchar *)src, 0, event);
      for (size_t line = 0; line < num_lines; ++line)
        event = async_work_group_copy(
            (to uchar *)dst + (dst_offset + line * dst_total_line_length) * num_bytes_per_element,
            (const from uchar *)src + (src_offset + line * src_total_line_length) * num_bytes_per_element,
            num_elements_per_line * num_bytes_per_element, event);
      return event;
    }];
  }

  def : Builtin<"event_t async_work_group_copy_3D3D(to void *dst, size_t dst_offset, "
                "const from void *src, size_t src_offset, size_t num_bytes_per_element, "
                "size_t num_elements_per_line, size_t num_lines, size_t num_planes, "
                "size_t src_total_line_length, size_t src_total_plane_area, "
                "size_t dst_total_line_length, size_t dst_total_plane_area, event_t event)",
                (fallback)> {
    let Summary = "Starts a copy of a box between global and local memory";
    let Fallback = [{
      event = async_work_group_copy((to uchar *)dst, (const from uchar *)src, 0, event);
      for (size_t plane = 0; plane < num_planes; ++plane)
        event = async_work_group_copy_2D2D(
            dst, dst_offset + plane * dst_total_plane_area, src, src_offset + plane * src_total_plane_area,
            num_bytes_per_element, num_elements_per_line, num_lines, src_total_line_length,
            dst_total_line_length, event);
      return event;
    }];
  }
}
