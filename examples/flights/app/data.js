// Skylark Air is made up, and so are its flights and fares.

export const CITIES = [
  ["PEK", "北京", "Beijing"], ["SHA", "上海", "Shanghai"], ["CAN", "广州", "Guangzhou"], ["SZX", "深圳", "Shenzhen"],
  ["CTU", "成都", "Chengdu"], ["CKG", "重庆", "Chongqing"], ["HGH", "杭州", "Hangzhou"], ["XIY", "西安", "Xi'an"],
  ["WUH", "武汉", "Wuhan"], ["KMG", "昆明", "Kunming"], ["NKG", "南京", "Nanjing"], ["XMN", "厦门", "Xiamen"],
  ["CSX", "长沙", "Changsha"], ["TAO", "青岛", "Qingdao"], ["DLC", "大连", "Dalian"], ["HRB", "哈尔滨", "Harbin"],
  ["SYX", "三亚", "Sanya"], ["LXA", "拉萨", "Lhasa"], ["XIC", "西昌", "Xichang"], ["URC", "乌鲁木齐", "Urumqi"],
].map(([code, zh, en]) => ({ code, zh, en }));

export const FLIGHTS = [
  ["YQ1201", "07:15", "09:50", 860, true], ["YQ1305", "08:40", "13:05", 520, false],
  ["YQ1417", "10:20", "12:55", 940, true], ["YQ1523", "12:05", "16:40", 480, false],
  ["YQ1639", "14:30", "17:05", 790, true], ["YQ1742", "16:10", "20:35", 560, false],
  ["YQ1858", "18:45", "21:20", 720, true], ["YQ1960", "21:30", "00:05", 610, true],
].map(([number, departs, arrives, fare, direct]) => ({ number, departs, arrives, fare, direct }));

export const INSURANCE = 30;
export const CABIN_FACTOR = { economy: 1, business: 2, first: 3 };

export const WORDS = {
  brand: ["云雀航空", "Skylark Air"], other: ["English", "中文"], book: ["购票", "Book"], trips: ["行程", "Trips"],
  from: ["出发地", "From"], to: ["目的地", "To"], swap: ["交换", "Swap"], back: ["返回", "Back"],
  cabin: ["舱位", "Cabin"], economy: ["经济舱", "Economy"], business: ["公务舱", "Business"], first: ["头等舱", "First"],
  directOnly: ["只看直飞", "Direct only"], search: ["搜索机票", "Search flights"],
  sameCity: ["出发地和目的地不能相同", "Choose two different cities"],
  changeFrom: ["更换出发地", "Change origin"], changeTo: ["更换目的地", "Change destination"],
  searchCity: ["搜索城市或机场代码", "Search for a city or code"], noCity: ["没有找到城市", "No city found"],
  notice: ["公告", "Notice"], gotIt: ["我知道了", "Got it"],
  noticeText: ["请在起飞前 90 分钟到达机场。", "Please reach the airport 90 minutes before departure."],
  flights: ["选择机票", "Choose a flight"], loading: ["加载中…", "Loading…"],
  direct: ["直飞", "Direct"], oneStop: ["经停", "1 stop"], select: ["预订", "Select"],
  order: ["填写订单", "Your details"], name: ["姓名", "Name"], nameHint: ["与证件一致", "As on your ID"],
  phone: ["手机号", "Phone"], phoneHint: ["11 位数字", "11 digits"], insurance: ["航意险 ¥30", "Insurance ¥30"],
  agree: ["我已阅读并同意购票须知", "I accept the terms"], total: ["总价", "Total"], submit: ["提交订单", "Place order"],
  needName: ["请填写姓名", "Enter a name"], badPhone: ["手机号格式不正确", "That phone number is not valid"],
  booked: ["预订成功", "Booking confirmed"], myTrips: ["我的行程", "My trips"], noTrips: ["暂无行程", "No trips yet"],
  passenger: ["乘机人", "Passenger"], cancel: ["退票", "Cancel trip"], cancelled: ["已退票", "Trip cancelled"],
  sure: ["确定要退掉这张机票吗？", "Cancel this trip?"],
};
