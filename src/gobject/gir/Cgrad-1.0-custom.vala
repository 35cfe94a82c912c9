// Once vapigen has read a member called "cairo", it takes that word for the member and no longer
// for the namespace. So the metadata skips this enumeration, and it is spelt out here.
namespace Cgrad {
    [CCode (cname = "cgrad_radial_picture_t", type_id = "cgrad_radial_picture_get_type ()")]
    public enum RadialPicture {
        CAIRO,
        RULE,
        DIFFERENCE
    }
}
